#include "src/base/fork.h"

#include <pthread.h>
#include <stdbool.h>

uint64_t rq_fork_count;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static rq_fork_watcher *watchers;
static int threads_inside;
static bool forking;
static _Thread_local int depth;

void rq_fork_hold(void)
{
    if (depth++ > 0) {
        return;
    }
    pthread_mutex_lock(&mutex);
    while (forking) {
        pthread_cond_wait(&changed, &mutex);
    }
    threads_inside++;
    pthread_mutex_unlock(&mutex);
}

void rq_fork_allow(void)
{
    if (--depth > 0) {
        return;
    }
    pthread_mutex_lock(&mutex);
    if (--threads_inside == 0 && forking) {
        pthread_cond_broadcast(&changed);
    }
    pthread_mutex_unlock(&mutex);
}

void rq_fork_watch(rq_fork_watcher *watcher)
{
    pthread_mutex_lock(&mutex);
    if (!watcher->link) {
        watcher->next = watchers;
        watcher->link = &watchers;
        if (watchers) {
            watchers->link = &watcher->next;
        }
        watchers = watcher;
    }
    pthread_mutex_unlock(&mutex);
}

void rq_fork_unwatch(rq_fork_watcher *watcher)
{
    pthread_mutex_lock(&mutex);
    if (watcher->link) {
        *watcher->link = watcher->next;
        if (watcher->next) {
            watcher->next->link = watcher->link;
        }
        watcher->link = NULL;
    }
    pthread_mutex_unlock(&mutex);
}

static void before(void)
{
    pthread_mutex_lock(&mutex);
    while (forking) {
        pthread_cond_wait(&changed, &mutex);
    }
    forking = true;
    while (threads_inside > 0) {
        pthread_cond_wait(&changed, &mutex);
    }
    depth++; /* lets the callbacks through the gate */
    for (rq_fork_watcher *watcher = watchers; watcher; watcher = watcher->next) {
        if (watcher->before) {
            watcher->before(watcher);
        }
    }
}

static void in_parent(void)
{
    depth--;
    forking = false;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&mutex);
}

static void in_child(void)
{
    rq_fork_count++;
    for (rq_fork_watcher *watcher = watchers; watcher; watcher = watcher->next) {
        if (watcher->in_child) {
            watcher->in_child(watcher);
        }
    }
    pthread_cond_init(&changed, NULL); /* its waiters were the parent's threads */
    in_parent();
}

void rq_fork_startup(void)
{
    pthread_atfork(before, in_parent, in_child);
}
