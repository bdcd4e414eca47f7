#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "question.h"

#include "intercept/nvrtc_protocol.h"
#include "intercept/preload_protocol.h"
#include "objects.h"
#include "variables.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEMORY_SIZE = 16, KEY_SIZE = 64 };

// Past its size, the oldest answer is forgotten.
static struct {
    char key[KEY_SIZE];
    Answer answer;
} memory[MEMORY_SIZE];
static size_t answers_given;
static pthread_mutex_t memory_lock = PTHREAD_MUTEX_INITIALIZER;

// Returns the process, or 0. Other preloaded libraries, such as a sanitizer's, are not for the
// shim.
static pid_t start(const char *shim, const char *const *argv, int output)
{
    char **environment = calloc(list_length(environ) + 1, sizeof *environment);
    posix_spawn_file_actions_t actions;
    pid_t process = 0;
    if (environment && posix_spawn_file_actions_init(&actions) == 0) {
        variables_replace(environ, "LD_PRELOAD", NULL, environment);
        if (posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) != 0 ||
            posix_spawn(&process, shim, &actions, NULL, (char *const *)argv, environment) != 0)
            process = 0;
        posix_spawn_file_actions_destroy(&actions);
    }
    free(environment);
    return process;
}

// The text comes in one piece. False if there was none.
static bool read_answer(int input, Answer *answer)
{
    char text[sizeof *answer] = "";
    while (read(input, text, sizeof text - 1) < 0 && errno == EINTR)
        continue;
    char *second = strchr(text, '\n'), *rest = second ? strchr(second + 1, '\n') : NULL;
    if (!rest)
        return false;
    *second = *rest = '\0';
    sscanf(text, "%31s", answer->target);
    sscanf(second + 1, "%7s %15s", answer->ptx_version, answer->ptx_target);
    snprintf(answer->header, sizeof answer->header, "%s", rest + 1);
    return true;
}

// The exit status is not used: the program that we are in may ignore SIGCHLD, or reap the child.
static bool ask_shim(Question question, Answer *answer)
{
    const char *argv[] = {"nvcc-shim",
                          PRELOAD_NVRTC_COMMAND,
                          question.library,
                          question.release,
                          question.supported,
                          question.target,
                          question.is_ordinary ? "ordinary" : "as-asked",
                          question.is_lto ? "-dlto" : NULL,
                          NULL};
    const char *shim = variables_get(environ, PRELOAD_VARIABLE);
    int ends[2];
    if (!shim || pipe2(ends, O_CLOEXEC) != 0)
        return false;
    pid_t process = start(shim, argv, ends[1]);
    close(ends[1]);
    bool has_answer = process && read_answer(ends[0], answer);
    close(ends[0]);
    while (process && waitpid(process, NULL, 0) < 0 && errno == EINTR)
        continue;
    return has_answer;
}

Answer question_ask(Question question)
{
    Answer answer = {.target = ""};
    char key[KEY_SIZE];
    if (snprintf(key, sizeof key, "%s %d %d %s", question.release, question.is_lto,
                 question.is_ordinary, question.target) >= KEY_SIZE)
        return answer;
    // Held while asking, so that threads with one question cause one notice.
    pthread_mutex_lock(&memory_lock);
    size_t known = 0;
    while (known < MEMORY_SIZE && !equal(memory[known].key, key))
        known++;
    if (known < MEMORY_SIZE) {
        answer = memory[known].answer;
    } else if (ask_shim(question, &answer)) {
        size_t oldest = answers_given++ % MEMORY_SIZE;
        memcpy(memory[oldest].key, key, sizeof key);
        memory[oldest].answer = answer;
    }
    pthread_mutex_unlock(&memory_lock);
    return answer;
}
