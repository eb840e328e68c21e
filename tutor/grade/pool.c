/* SPDX-License-Identifier: MIT */
#include "pool.h"

#include "lib/process.h"
#include "tutor/chapters.h"
#include "worker_protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_SAID = 4096, TICK_MILLISECONDS = 1000 };

struct worker {
    struct check *check; /* NULL while it is idle */
    pid_t pid;
    unsigned ticks;
    struct buffer said;
};

/* The last stream is our own output, to see its reader leave. */
struct crew {
    struct worker *workers;
    struct pollfd *streams;
    size_t size, busy;
};

static volatile sig_atomic_t interruption;

static void on_interruption(int number)
{
    interruption = number;
}

/* A file that the teacher's shell left open would be a way out of the sandbox. */
static void keep_descriptors_from_workers(void)
{
    struct list open = files_in("/proc/self/fd", "[0-9]*");
    for (size_t i = 0; i < open.count; i++) {
        int descriptor = (int)strtol(open.items[i], NULL, 10);
        if (descriptor > STDERR_FILENO)
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
}

static _Noreturn void become_worker(const struct list *command, const struct buffer *parcel,
                                    int output)
{
    replace_handlers(on_interruption, SIG_DFL, 0);
    signal(SIGTERM, SIG_DFL);
    if (interruption)
        _exit(EXIT_FAILURE);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    /* Away from the terminal: its signals are ours to pass on, and its keys are the teacher's. */
    setsid();
    int input = memfd_create("parcel", MFD_CLOEXEC);
    if (input >= 0 && pwrite(input, parcel->text, parcel->length, 0) == (ssize_t)parcel->length &&
        dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0)
        execvp(command->items[0], (char *const *)command->items);
    dprintf(output, "cannot run %s: %s\n", command->items[0], strerror(errno));
    _exit(EXIT_FAILURE);
}

static void start(struct crew *crew, size_t at, const struct list *command, struct check *check)
{
    int ends[2];
    pid_t pid = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (pid < 0)
        die(EXIT_FAILURE, "cannot start a check: %s", strerror(errno));
    if (pid == 0)
        become_worker(command, &check->parcel, ends[1]);
    close(ends[1]);
    crew->workers[at] = (struct worker){.check = check, .pid = pid};
    buffer_add_text(&crew->workers[at].said, "");
    crew->streams[at] = (struct pollfd){ends[0], POLLIN, 0};
    crew->busy++;
}

static struct result result_of(const char *said, int status)
{
    static const char own_name[] = "cuda-primer: ";
    const char *first = next_line(&said), *last = first;
    for (const char *line; (line = next_line(&said));)
        last = line;
    if (status == 0 && last && strcmp(last, PASSED_LINE) == 0)
        return (struct result){PASSED, ""};
    if (status == 0 && last && starts_with(last, FAILED_LINE))
        return (struct result){FAILED, last + strlen(FAILED_LINE)};
    if (!first)
        return (struct result){NOT_CHECKED, "the checker was killed"};
    return (struct result){NOT_CHECKED,
                           first + (starts_with(first, own_name) ? strlen(own_name) : 0)};
}

/* Bubblewrap ends before its sandbox does, whose first process is then left to us. */
static int wait_for_worker(pid_t pid)
{
    int status = -1;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    if (waitpid(-pid, NULL, WNOHANG) == 0) {
        kill(-pid, SIGKILL);
        waitpid(-pid, NULL, 0);
    }
    return status;
}

static struct check *finish(struct crew *crew, size_t at)
{
    struct worker *worker = &crew->workers[at];
    struct check *check = worker->check;
    close(crew->streams[at].fd);
    crew->streams[at].fd = -1;
    check->result = result_of(worker->said.text, wait_for_worker(worker->pid));
    worker->check = NULL;
    crew->busy--;
    return check;
}

/* SIGTERM lets a worker outside a sandbox remove its scratch folder. */
static struct check *stop(struct crew *crew, size_t at)
{
    kill(crew->workers[at].pid, SIGTERM);
    kill(crew->workers[at].pid, SIGCONT);
    return finish(crew, at);
}

/* False at the end of the stream. */
static bool listen_to(struct worker *worker, int stream)
{
    char piece[MAX_SAID];
    ssize_t got = read(stream, piece, sizeof piece);
    if (got > 0 && worker->said.length < MAX_SAID)
        buffer_add(&worker->said, piece, (size_t)got);
    return got != 0;
}

/* Time is counted in ticks that we saw pass, so that Ctrl-Z or a laptop's sleep costs none. */
static void attend(struct crew *crew, const struct pool *pool)
{
    int ready = poll(crew->streams, crew->size + 1, TICK_MILLISECONDS);
    if (ready > 0 && crew->streams[crew->size].revents) {
        crew->streams[crew->size].fd = -1;
        raise(SIGPIPE);
    }
    for (size_t i = 0; ready >= 0 && !interruption && i < crew->size; i++) {
        struct worker *worker = &crew->workers[i];
        if (!worker->check)
            continue;
        if (crew->streams[i].revents && !listen_to(worker, crew->streams[i].fd))
            finish(crew, i);
        else if (ready == 0 && ++worker->ticks > pool->seconds)
            stop(crew, i)->result =
                (struct result){NOT_CHECKED, text_of("no verdict after %u s", pool->seconds)};
        if (!worker->check && pool->on_result)
            pool->on_result(pool->context);
    }
}

void run_checks(const struct pool *pool, struct check **checks, size_t count)
{
    struct crew crew = {arena_alloc(pool->jobs * sizeof *crew.workers),
                        arena_alloc((pool->jobs + 1) * sizeof *crew.streams), pool->jobs, 0};
    for (size_t i = 0; i <= crew.size; i++)
        crew.streams[i].fd = i < crew.size ? -1 : STDOUT_FILENO;
    keep_descriptors_from_workers();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    replace_handlers(SIG_DFL, on_interruption, 0);
    for (size_t next = 0; !interruption && (next < count || crew.busy > 0);) {
        for (size_t i = 0; i < crew.size && next < count; i++)
            if (!crew.workers[i].check)
                start(&crew, i, &pool->command, checks[next++]);
        attend(&crew, pool);
    }
    for (size_t i = 0; i < crew.size; i++)
        if (crew.workers[i].check)
            stop(&crew, i);
    replace_handlers(on_interruption, SIG_DFL, 0);
    if (interruption)
        raise(interruption);
}
