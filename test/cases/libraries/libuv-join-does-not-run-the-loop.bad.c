// case: the join between the close and the free does not let the loop finish the close
// pkg: libuv
#include <stdlib.h>
#include <uv.h>

struct job {
  uv_async_t done;
  uv_thread_t worker;
  int code;
};

static void work(void *data) {
  struct job *job = data;
  job->code = 1;
  uv_async_send(&job->done);
}

static void on_done(uv_async_t *done) {
  struct job *job = done->data;
  uv_close((uv_handle_t *)done, NULL);
  uv_thread_join(&job->worker);
  free(job); // expect: shutdown-order still closing
}

void job_spawn(struct job *job, uv_loop_t *loop) {
  job->done.data = job;
  uv_async_init(loop, &job->done, on_done);
  uv_thread_create(&job->worker, work, job);
}
