// case: the struct that embeds the handle is freed before the loop has closed it
// pkg: libuv
#include <stdlib.h>
#include <uv.h>
struct p {
  uv_pipe_t pipe;
};
static void a(uv_handle_t *h, size_t n, uv_buf_t *b) {}
static void r(uv_stream_t *s, ssize_t n, const uv_buf_t *b) {}
struct p *p_new(uv_loop_t *l) {
  struct p *x = malloc(sizeof *x);
  uv_pipe_init(l, &x->pipe, 0);
  uv_read_start((uv_stream_t *)&x->pipe, a, r);
  return x;
}
void p_free(struct p *x) {
  uv_read_stop((uv_stream_t *)&x->pipe);
  uv_close((uv_handle_t *)&x->pipe, 0);
  free(x); // expect: shutdown-order 'pipe'
}
