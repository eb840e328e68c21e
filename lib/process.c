/* SPDX-License-Identifier: MIT */
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *scratch;
static volatile sig_atomic_t interruption;
static volatile sig_atomic_t child; /* negative for a process group */

static void on_interruption(int number)
{
    interruption = number;
    if (child != 0)
        kill(child, child > 0 ? number : SIGKILL);
}

void replace_handlers(void (*old)(int), void (*handler)(int), int flags)
{
    static const int interruptions[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags}, before;
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        if (sigaction(interruptions[i], NULL, &before) == 0 && before.sa_handler == old)
            sigaction(interruptions[i], &action, NULL);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

void scratch_remove(void)
{
    if (scratch)
        nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    scratch = NULL;
    replace_handlers(on_interruption, SIG_DFL, 0);
    if (interruption)
        raise(interruption);
}

const char *scratch_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : "/tmp";
}

const char *scratch_path(const char *name)
{
    if (!scratch) {
        const char *parent = scratch_parent();
        replace_handlers(SIG_DFL, on_interruption, SA_RESTART);
        scratch = mkdtemp(text_of("%s/cuda-primer-XXXXXX", as_operand(parent)));
        if (!scratch)
            die(EXIT_FAILURE,
                "cannot make a folder in %s: %s; set TMPDIR to one that can be written", parent,
                strerror(errno));
        atexit(scratch_remove);
    }
    return text_of("%s/%s", scratch, name);
}

const char *as_operand(const char *path)
{
    return *path == '-' || *path == '@' ? text_of("./%s", path) : path;
}

const char *for_shell(const char *word)
{
    struct buffer quoted = {0};
    if (*word && !word[strspn(word, "+,-./0123456789:@ABCDEFGHIJKLMNOPQRSTUVWXYZ_"
                                    "abcdefghijklmnopqrstuvwxyz")])
        return word;
    buffer_add_text(&quoted, "'");
    for (; *word; word++)
        buffer_add_text(&quoted, *word == '\'' ? "'\\''" : text_copy(word, 1));
    return text_of("%s'", quoted.text);
}

static int spawn(pid_t *pid, const struct list *command, const char *output, const char *errors)
{
    const int writing = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (output)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, writing, 0666);
    if (errors && errors == output)
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    else if (errors)
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors, writing, 0666);
    int error = posix_spawnp(pid, command->items[0], &actions, NULL, (char *const *)command->items,
                             environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

void process_follow(pid_t pid)
{
    child = pid;
    if (interruption)
        on_interruption(interruption);
}

int process_wait(pid_t pid)
{
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    child = 0;
    if (interruption)
        scratch_remove();
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

int process_run(const struct list *command, const char *output, const char *errors)
{
    pid_t pid;
    if ((errno = spawn(&pid, command, output, errors)) != 0)
        return NOT_STARTED;
    process_follow(pid);
    return process_wait(pid);
}

int process_capture(const struct list *command, struct buffer *said)
{
    const char *path = scratch_path("said");
    int status = process_run(command, path, path);
    if (status != NOT_STARTED && !read_file(path, said))
        die(EXIT_FAILURE, "cannot read %s: %s", path, strerror(errno));
    return status;
}
