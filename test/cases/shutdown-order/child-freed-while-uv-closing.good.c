// case: the struct is freed in the close callback
// pkg: libuv
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <uv.h>

#define container_of(p, t, m) ((t *)((char *)(p) - offsetof(t, m)))

typedef enum { CHILD_LIVE, CHILD_EXITED } child_state;
typedef struct child {
  int pid, exit_code;
  child_state state;
  uv_async_t wake;
  void (*notify)(int pid, int code);
} child_t;

static void wake_cb(uv_async_t *h)
{
  child_t *proc = container_of(h, child_t, wake);
  if (proc->state == CHILD_EXITED)
    proc->notify(proc->pid, proc->exit_code);
}

int child_track(uv_loop_t *loop, int pid, void (*notify)(int, int), child_t **out)
{
  child_t *proc;
  int err;

  proc = calloc(1, sizeof(child_t));
  if (proc == NULL)
    return UV_ENOMEM;
  proc->pid = pid;
  proc->notify = notify;
  err = uv_async_init(loop, &proc->wake, wake_cb);
  if (err) {
    fprintf(stderr, "uv_async_init: %s\n", uv_strerror(err));
    free(proc);
    return err;
  }
  *out = proc;
  return 0;
}

void child_exited(child_t *proc, int code)
{
  proc->exit_code = code;
  proc->state = CHILD_EXITED;
  uv_async_send(&proc->wake);
}

static void closed_cb(uv_handle_t *h)
{
  free(container_of(h, child_t, wake));
}

void child_release(child_t *proc)
{
  if (proc == NULL)
    return;
  uv_close((uv_handle_t *)&proc->wake, closed_cb);
}
