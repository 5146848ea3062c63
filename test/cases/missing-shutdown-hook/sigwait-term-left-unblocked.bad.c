// case: main waits for SIGTERM with sigwait, but adds it to the set only after the mask is applied
#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static struct spool {
    const char *dir;
    pthread_t scanner;
    atomic_int done;
    atomic_uint queued;
} spool;

static void *scan_spool(void *arg)
{
    struct spool *sp = arg;

    while (!sp->done) {
        DIR *d = opendir(sp->dir);
        struct dirent *e;
        unsigned n = 0;

        if (d) {
            while ((e = readdir(d)))
                n += e->d_name[0] == 'q';
            closedir(d);
        }
        sp->queued = n;
        sleep(1);
    }
    return NULL;
}

int main(int argc, char **argv) // expect: missing-shutdown-hook SIGTERM
{
    sigset_t set;
    int sig = 0;

    spool.dir = argc > 1 ? argv[1] : "spool";
    sigemptyset(&set);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &set, NULL);

    if (pthread_create(&spool.scanner, NULL, scan_spool, &spool) != 0)
        return 1;

    sigaddset(&set, SIGTERM);
    while (sigwait(&set, &sig) == 0 && sig == SIGUSR1)
        printf("%u queued\n", spool.queued);

    spool.done = 1;
    pthread_join(spool.scanner, NULL);
    return 0;
}
