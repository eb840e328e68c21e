/* SPDX-License-Identifier: MIT */
/* What rewritten CUDA code calls in the runtime. Private to the simulator; valid C. */
#ifndef __SIM_ABI_H
#define __SIM_ABI_H

#include "../cuda_runtime_api.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whose code a CPU thread is running. The checks ignore what the simulator itself does. */
enum __sim_mode { __SIM_HOST, __SIM_RUNTIME, __SIM_LAUNCHING, __SIM_DEVICE };

#define __SIM_PER_THREAD __thread __attribute__((tls_model("local-exec")))
extern __SIM_PER_THREAD enum __sim_mode __sim_mode;
/* While this is set, an unchecked thread function goes on to the block's next thread by itself. */
extern __SIM_PER_THREAD int __sim_sweeping;
#ifndef __cplusplus
extern __SIM_PER_THREAD uint3 threadIdx, blockIdx;
extern __SIM_PER_THREAD dim3 blockDim, gridDim;
extern __SIM_PER_THREAD int warpSize;
#endif

struct __sim_argument {
    const void *object; /* the host's; NULL after the last */
    size_t bytes;
};

/* Where a launch's closure has its arguments. The second kind begins with `config.arguments`. */
enum __sim_closure { __SIM_HOLDS_ARGUMENTS, __SIM_POINTS_TO_ARGUMENTS, __SIM_BORROWS_VARIABLES };

struct __sim_config {
    const char *kernel; /* as the launch spells it */
    const char *file;
    unsigned line;
    dim3 grid, block;
    size_t shared_bytes;
    cudaStream_t stream;
    int copies_run_code; /* an argument has a copy constructor or a destructor */
    const struct __sim_argument *arguments;
    enum __sim_closure closure;
    size_t closure_bytes;
    int is_thrusts; /* Thrust launches it, not the program */
    int is_cooperative;
};

/* What the runtime needs to launch a kernel by its address. */
struct __sim_parameter {
    size_t bytes;
    int is_pointer;
};

struct __sim_indirect {
    const struct __sim_argument *arguments;
    const void *kernel;
};

struct __sim_signature {
    void (*thread)(void *closure); /* takes a struct __sim_indirect */
    const struct __sim_parameter *parameters;
    size_t count;
    int copies_run_code;
};

void __sim_describe_kernel(const void *kernel, const struct __sim_signature *signature);
void __sim_launch_by_address(const struct __sim_config *config, const void *kernel,
                             void **arguments);
int __sim_is_captured(cudaStream_t stream);

/* Runs thread(closure) once for each thread. `pointers` are the arguments that are pointers. */
void __sim_launch(const struct __sim_config *config, void (*thread)(void *), void *closure,
                  const void *const *pointers, size_t count);

void __sim_enter_kernel(const char *name, unsigned long max_threads);
void __sim_leave_kernel(void);
void __sim_enter_device_function(const char *name);
void __sim_enter_recursive_function(void);
void __sim_declare_local(void *address, size_t bytes, size_t element_bytes, const char *name,
                         int is_unset);
int __sim_on_device(void);
void __sim_end_turn(void);

/* True if the host is running, and no check would look at its accesses near `pointer`. */
int __sim_is_hosts_own(const volatile void *pointer);

/* How many bytes from `pointer` on the host may use unseen until its next CUDA call. */
size_t __sim_safe_host_bytes(const volatile void *pointer, int writes);
void __sim_host_access(const volatile void *pointer, size_t bytes, int writes);

/* Storage for variables, with guard zones around it. */
enum __sim_variable { __SIM_GLOBAL_VARIABLE, __SIM_CONSTANT_VARIABLE, __SIM_MANAGED_VARIABLE };
void *__sim_variable(enum __sim_variable kind, const char *name, const volatile void *initial,
                     size_t bytes, const char *file, unsigned line);
void *__sim_shared(const char *name, size_t bytes, size_t offset, const char *file, unsigned line);
void *__sim_dynamic_shared(void);

enum __sim_warp_op {
    __SIM_SYNCWARP,
    __SIM_SHFL,
    __SIM_SHFL_UP,
    __SIM_SHFL_DOWN,
    __SIM_SHFL_XOR,
    __SIM_BALLOT,
    __SIM_ALL,
    __SIM_MATCH_ANY,
    __SIM_MATCH_ALL,
    __SIM_REDUCE_ADD,
    __SIM_REDUCE_MIN,
    __SIM_REDUCE_MAX,
    __SIM_REDUCE_AND,
    __SIM_REDUCE_OR,
    __SIM_REDUCE_XOR,
    __SIM_MATRIX,
    __SIM_ACTIVEMASK
};

/* Waits for the lanes in `mask`, then answers from the values that they all brought. */
unsigned long long __sim_warp(enum __sim_warp_op op, unsigned mask, unsigned long long value,
                              int argument, int width);

int __sim_grid_is_cooperative(void);
void __sim_grid_sync(void);
void __sim_grid_as_thread_group(void);
void __syncthreads(void);
int __syncthreads_count(int predicate);
int __syncthreads_and(int predicate);
int __syncthreads_or(int predicate);
void __threadfence(void);
void __threadfence_block(void);
void __threadfence_system(void);
void __nanosleep(unsigned nanoseconds);
__attribute__((noreturn)) void __trap(void);
long long clock64(void);

#ifdef __cplusplus
}
#endif

#endif
