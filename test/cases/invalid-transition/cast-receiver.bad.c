// case: on end of stream the receiver calls the shutdown that joins the receiver
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define log_info(fmt, ...) fprintf(stderr, "info: " fmt "\n", ##__VA_ARGS__)

struct conn {
    int fd;
    pthread_t rx_tid;
    atomic_bool up;
    bool started;
    void (*deliver)(const char *, size_t);
};

void conn_shutdown(struct conn *c) {
    if (!c->started)
        return;
    c->up = false;
    shutdown(c->fd, SHUT_RDWR);
    pthread_join(c->rx_tid, NULL); // expect: invalid-transition 'rx_tid'
    close(c->fd);
    c->started = false;
}

static void conn_lost(struct conn *c) {
    log_info("sender went away");
    conn_shutdown(c);
}

static void *rx_main(void *arg) {
    struct conn *c = arg;
    char buf[2048];
    while (c->up) {
        ssize_t n = recv(c->fd, buf, sizeof buf, 0);
        if (n < 0 && errno == EINTR)
            continue;
        if (n <= 0) {
            conn_lost(c);
            break;
        }
        c->deliver(buf, n);
    }
    return NULL;
}

int conn_adopt(struct conn *c, int fd, void (*deliver)(const char *, size_t)) {
    c->fd = fd;
    c->deliver = deliver;
    c->up = true;
    c->started = true;
    if (pthread_create(&c->rx_tid, NULL, rx_main, c)) {
        c->started = false;
        return -EAGAIN;
    }
    return 0;
}
