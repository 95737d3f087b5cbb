/* The little that the job runner needs from POSIX or Windows threads. */
#ifndef SIM_BASE_THREADS_H
#define SIM_BASE_THREADS_H

#include <stdbool.h>

/* Tells the processor that this thread is spinning. */
static inline void thread_relax(void)
{
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef HANDLE thread_handle;
#define THREAD_FUNCTION(name, argument) DWORD WINAPI name(void *argument)
#define THREAD_DONE 0
#define thread_start(thread, function, argument)                                                   \
    ((*(thread) = CreateThread(NULL, 0, function, argument, 0, NULL)) != NULL)
#define thread_join(thread) (WaitForSingleObject(thread, INFINITE), CloseHandle(thread))

/* A lock with a condition to wait on. */
typedef struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
} monitor;

#define monitor_start(m)                                                                           \
    (InitializeSRWLock(&(m)->lock), InitializeConditionVariable(&(m)->changed), true)
#define monitor_stop(m) ((void)(m))
#define monitor_lock(m) AcquireSRWLockExclusive(&(m)->lock)
#define monitor_unlock(m) ReleaseSRWLockExclusive(&(m)->lock)
#define monitor_wait(m) SleepConditionVariableSRW(&(m)->changed, &(m)->lock, INFINITE, 0)
#define monitor_wake_all(m) WakeAllConditionVariable(&(m)->changed)
#else
#include <pthread.h>

typedef pthread_t thread_handle;
#define THREAD_FUNCTION(name, argument) void *name(void *(argument))
#define THREAD_DONE NULL
#define thread_start(thread, function, argument)                                                   \
    (pthread_create(thread, NULL, function, argument) == 0)
#define thread_join(thread) pthread_join(thread, NULL)

/* A lock with a condition to wait on. */
typedef struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} monitor;

#define monitor_start(m)                                                                           \
    (pthread_mutex_init(&(m)->lock, NULL) == 0 && pthread_cond_init(&(m)->changed, NULL) == 0)
#define monitor_stop(m) (pthread_cond_destroy(&(m)->changed), pthread_mutex_destroy(&(m)->lock))
#define monitor_lock(m) pthread_mutex_lock(&(m)->lock)
#define monitor_unlock(m) pthread_mutex_unlock(&(m)->lock)
#define monitor_wait(m) pthread_cond_wait(&(m)->changed, &(m)->lock)
#define monitor_wake_all(m) pthread_cond_broadcast(&(m)->changed)
#endif

#endif
