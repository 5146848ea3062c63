// case: the thread sleeps on an SDL condition that the destructor never signals
// pkg: sdl2
#include <SDL.h>

class Decoder {
public:
  Decoder() : thread_(SDL_CreateThread(run, "decoder", this)) {}
  ~Decoder() {
    SDL_LockMutex(mutex_);
    quit_ = true;
    SDL_UnlockMutex(mutex_);
    SDL_WaitThread(thread_, nullptr); // expect: shutdown-hang 'thread_'
  }

private:
  static int run(void *data) {
    auto *self = static_cast<Decoder *>(data);
    SDL_LockMutex(self->mutex_);
    while (!self->quit_)
      SDL_CondWait(self->work_, self->mutex_);
    SDL_UnlockMutex(self->mutex_);
    return 0;
  }

  SDL_mutex *mutex_ = SDL_CreateMutex();
  SDL_cond *work_ = SDL_CreateCond();
  bool quit_ = false;
  SDL_Thread *thread_;
};
