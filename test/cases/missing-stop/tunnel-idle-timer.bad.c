// case: the peer's io watcher is stopped but its repeating timer is not
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <ev.h>

#define log_err(fmt, ...) fprintf(stderr, "error: " fmt "\n", ##__VA_ARGS__)

struct peer {
    struct ev_loop *loop;
    ev_io io;
    ev_timer ping;
    int fd;
    unsigned missed;
};

static void read_cb(struct ev_loop *loop, ev_io *w, int revents) {
    struct peer *p = w->data;
    char buf[1500];
    if (recv(p->fd, buf, sizeof buf, 0) > 0)
        p->missed = 0;
}

static void ping_cb(struct ev_loop *loop, ev_timer *w, int revents) {
    struct peer *p = w->data;
    if (++p->missed > 3)
        log_err("peer silent for %u pings", p->missed);
    send(p->fd, "P", 1, MSG_NOSIGNAL);
}

struct peer *peer_attach(struct ev_loop *loop, int fd) {
    struct peer *p = calloc(1, sizeof *p);
    if (!p)
        return NULL;
    p->loop = loop;
    p->fd = fd;
    fcntl(fd, F_SETFL, O_NONBLOCK);
    ev_io_init(&p->io, read_cb, fd, EV_READ);
    ev_timer_init(&p->ping, ping_cb, 10., 10.);
    p->io.data = p;
    p->ping.data = p;
    ev_io_start(loop, &p->io);
    ev_timer_start(loop, &p->ping); // expect: missing-stop 'ping'
    return p;
}

static void peer_quiesce(struct peer *p) {
    ev_io_stop(p->loop, &p->io);
}

void peer_release(struct peer *p) {
    peer_quiesce(p);
    close(p->fd);
    free(p);
}
