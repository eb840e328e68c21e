# SPDX-License-Identifier: MIT
suites += tests/sim/cases tests/sim/conformance tests/sim/counts tests/sim/driver \
	tests/sim/host-loops tests/sim/jobs tests/sim/long-runs tests/sim/race-model tests/sim/refusals \
	tests/sim/rewriter tests/sim/runs tests/sim/saved-files tests/sim/trace
suites += tests/sim/nvcc-options tests/sim/nvcc-verdicts
tests_sim_race_model_LDADD = $(LDADD) sim/libruntime.a -lpthread

tests/sim/%.sim.o: private cuda_cppflags += --extended-lambda
sim_test_sources = tests/sim/answers.cu tests/sim/calls.cu tests/sim/patterns.cu \
	$(call sources,tests/sim/mistakes/*.cu tests/sim/features/*.cu)
EXTRA_DIST += tests/sim/h100-calls.txt tests/sim/verdicts/styles.cu
sim_test_sources += tests/sim/warps.cu
EXTRA_DIST += tests/sim/h100-warps.txt
sim_test_sources += tests/sim/arithmetic.cu tests/sim/graph-calls.cu
EXTRA_DIST += tests/sim/h100-arithmetic.txt tests/sim/h100-graph-calls.txt tests/sim/sections.cuh \
	tests/sim/recorded.cuh
sim_test_sources += tests/sim/texture-calls.cu
EXTRA_DIST += tests/sim/h100-texture-calls.txt
EXTRA_DIST += tests/sim/cases.cuh tests/sim/h100-runtime-answers.tsv tests/sim/h100-counts.tsv \
	tests/sim/measure-counts.sh $(call sources,tests/sim/page/*.js)

# These use what only newer GPUs have. With an older toolkit they are empty, and are skipped.
sim_test_sources += tests/sim/halves.cu tests/sim/tensor-cores.cu tests/sim/tile-patterns.cu
EXTRA_DIST += tests/sim/h100-halves.txt tests/sim/h100-tensor-cores.txt \
	tests/sim/h100-tile-counts.tsv tests/sim/tiles.cuh
hopper_tests = halves tensor-cores tile-patterns features/tiles mistakes/tiles
$(hopper_tests:%=tests/sim/%.gpu.o): private override CUDA_FLAGS := \
	$(filter-out -arch=% -gencode=%,$(CUDA_FLAGS)) \
	$(if $(filter 9.% 10.% 11.% 12.%,$(CUDA_RELEASE)),,-arch=sm_90)

# The trace page's tests that `make check` leaves out: a few in Chromium, and all in Firefox.
CHROMIUM = chromium
FIREFOX = firefox-esr
.PHONY: check-browsers
check-browsers: export NODE_PATH := $(NODE_PATH):/usr/share/nodejs
check-browsers: all
	@folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && cd "$$folder" && \
	in_browser() { \
		if ! "$$1" --version; then echo "SKIP: $$1 is not installed"; \
		elif ! node -e 'require("ws")'; then echo 'SKIP: Node.js or its module ws is not installed'; \
		else node '$(abs_srcdir)/tests/sim/page/tests.js' "$$1" '$(abs_builddir)/cuda-primer' "$$2"; fi; \
	} && in_browser '$(CHROMIUM)' --more && in_browser '$(FIREFOX)' --all

.PHONY: bench-sim check-sim-mutants fuzz measure-counts
check-sim-mutants: common/common-checked.a tests/sim/jobs tests/sim/race-model \
		tests/sim/features/many-blocks-sim
	@$(AM_TESTS_ENVIRONMENT) CXX='$(CXX)' LIBS='$(tests_sim_race_model_LDADD)' \
		OBJECTS='$(sim_libruntime_a_OBJECTS)' \
		COMPILE='$(CC) -std=c11 -D_GNU_SOURCE -I. -I$(srcdir) $(CHECK_CFLAGS) $(RUNTIME_CFLAGS)' \
		$(SHELL) $(srcdir)/tests/mutants/simulator.sh

# Needs a GPU and Nsight Compute. The tests hold the simulator to these readings.
measure-counts: tests/sim/patterns tests/sim/tile-patterns
	$(SHELL) $(srcdir)/tests/sim/measure-counts.sh tests/sim/tile-patterns >counts.tsv
	mv counts.tsv $(srcdir)/tests/sim/h100-tile-counts.tsv
	$(SHELL) $(srcdir)/tests/sim/measure-counts.sh tests/sim/patterns >counts.tsv
	mv counts.tsv $(srcdir)/tests/sim/h100-counts.tsv

bench-sim: all
	@CC='$(CC)' CXX='$(CXX)' $(SHELL) $(srcdir)/tests/bench/bench-sim

FUZZ_SECONDS = 600
fuzzed = tests/sim/fuzz.c lib/source_encoding.c lib/text.c $(addprefix sim/driver/,built_ins.c declaration.c \
	device_code.c device_runtime.c edit.c functions.c host_loops.c kernel_casts.c launches.c \
	lexer.c locals.c look_alikes.c loops.c operands.c refusals.c rewrite.c scopes.c variables.c)
fuzz:
	clang -std=c11 -D_GNU_SOURCE -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-I$(srcdir) $(addprefix $(srcdir)/,$(fuzzed)) -o tests/sim/fuzzer
	$(MKDIR_P) fuzz-corpus
	tests/sim/fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=10 fuzz-corpus \
		$(srcdir)/tests/sim/features $(srcdir)/tests/sim/mistakes

CLEANFILES += tests/sim/fuzzer counts.tsv
EXTRA_DIST += tests/sim/fuzz.c tests/bench/bench-sim tests/bench/sim-host.cu \
	tests/bench/sim-kernels.cu tests/bench/sim-rivals.c

suites += tests/sim/cmake
EXTRA_DIST += $(call sources,tests/sim/cmake-project/*)

# Kernels that launch kernels. On a GPU they take a link of their device code first.
suites += tests/sim/grids
nesting_tests = tests/sim/grid-calls tests/sim/features/grids tests/sim/mistakes/grids
sim_test_sources += tests/sim/grid-calls.cu
EXTRA_DIST += tests/sim/h100-grid-calls.txt
$(addsuffix .sim.o,$(nesting_tests)) $(addsuffix .gpu.o,$(nesting_tests)): private cuda_cppflags += -rdc=true
$(nesting_tests): %: %.dlink.o
$(nesting_tests): private CUDA_LIBS += -lcudadevrt
%.dlink.o: %.gpu.o
	$(call announce,NVLINK) $(gpu_cc) -dlink $< -o $@
CLEANFILES += $(addsuffix .dlink.o,$(nesting_tests))

suites += tests/sim/profile
sim_test_sources += tests/sim/costs.cu
