// case: the last reference closes the socket, and the detached thread holds one

#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

struct link {
    atomic_int refs;
    int fd;
};

static void unref(struct link *l) {
    if (atomic_fetch_sub(&l->refs, 1) == 1) {
        close(l->fd);
        free(l);
    }
}

static atomic_int flying;

static void *flush(void *p) {
    struct link *l = p;
    send(l->fd, "x", 1, MSG_DONTWAIT | MSG_NOSIGNAL);
    unref(l);
    flying--;
    return NULL;
}

int main(void) {
    struct link *l = malloc(sizeof *l);
    pthread_t t;
    if (!l) {
        return 1;
    }
    l->fd = socket(AF_UNIX, SOCK_DGRAM, 0);
    if (l->fd < 0) {
        free(l);
        return 1;
    }
    l->refs = 2;
    flying++;
    if (pthread_create(&t, NULL, flush, l)) {
        flying--;
        unref(l);
    } else {
        pthread_detach(t);
    }
    unref(l);
    while (flying) {
        usleep(100);
    }
    return 0;
}
