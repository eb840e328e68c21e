/* SPDX-License-Identifier: MIT */
/* Starting other programs, never through a shell, and a scratch folder that never outlives us. */
#ifndef LIB_PROCESS_H
#define LIB_PROCESS_H

#include "text.h"

#include <sys/types.h>

enum { NOT_STARTED = -1 };

/*
 * Waits for the command, whose output and errors go to the files named, where not NULL. Returns
 * its exit status, 128 plus its signal, or NOT_STARTED with errno set.
 */
int process_run(const struct list *command, const char *output, const char *errors);

/* The same, with output and errors together in `said`. */
int process_capture(const struct list *command, struct buffer *said);

/* For a child started otherwise: passes interruptions on to it, or to its group if negative. */
void process_follow(pid_t pid);
int process_wait(pid_t pid);

/* For each interrupting signal that `old` handles, so that an ignored one stays ignored. */
void replace_handlers(void (*old)(int), void (*handler)(int), int flags);

/* A path in a private folder, which is removed at exit and on an interrupting signal. */
const char *scratch_path(const char *name);
void scratch_remove(void);

/* Where that folder is made. */
const char *scratch_parent(void);

/* `path`, spelt so that no program takes it for an option or a response file. */
const char *as_operand(const char *path);

/* `word`, quoted if need be, for a command that the user may paste into a shell. */
const char *for_shell(const char *word);

#endif
