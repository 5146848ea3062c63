// case: the snapshot socket opened on the first gap is never closed
// pkg: libzmq
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <zmq.h>

struct quote_feed {
  void *ctx; /* borrowed */
  void *live;
  void *snapshot;
  uint64_t next_seq;
  char snapshot_url[128];
};

static void *dial(void *ctx, int type, const char *url) {
  int linger = 0;
  void *s = zmq_socket(ctx, type);
  if (!s)
    return NULL;
  zmq_setsockopt(s, ZMQ_LINGER, &linger, sizeof linger);
  if (zmq_connect(s, url) != 0) {
    zmq_close(s);
    return NULL;
  }
  return s;
}

struct quote_feed *quote_feed_new(void *ctx, const char *live_url, const char *snapshot_url) {
  struct quote_feed *f = calloc(1, sizeof *f);
  if (!f)
    return NULL;
  f->ctx = ctx;
  f->live = dial(ctx, ZMQ_SUB, live_url);
  if (!f->live) {
    free(f);
    return NULL;
  }
  zmq_setsockopt(f->live, ZMQ_SUBSCRIBE, "", 0);
  snprintf(f->snapshot_url, sizeof f->snapshot_url, "%s", snapshot_url);
  return f;
}

static void ask_replay(struct quote_feed *f) {
  if (!f->snapshot)
    f->snapshot = dial(f->ctx, ZMQ_DEALER, f->snapshot_url); // expect: missing-stop 'snapshot'
  if (f->snapshot)
    zmq_send(f->snapshot, &f->next_seq, sizeof f->next_seq, ZMQ_DONTWAIT);
}

int quote_feed_poll(struct quote_feed *f) {
  uint64_t seq;
  if (zmq_recv(f->live, &seq, sizeof seq, ZMQ_DONTWAIT) < 0)
    return 0;
  if (seq != f->next_seq)
    ask_replay(f);
  f->next_seq = seq + 1;
  return 1;
}

void quote_feed_destroy(struct quote_feed **pf) {
  struct quote_feed *f = *pf;
  if (!f)
    return;
  zmq_close(f->live);
  free(f);
  *pf = NULL;
}
