version: 1
library: SDL2
headers: [SDL.h]
packages: [sdl2]

resources:
  - name: thread
    kind: thread
    runs-on: own-thread
    joins-once: true
    fix: {wait: "SDL_WaitThread($, nullptr)", unset: nullptr}
    calls:
      - {names: [SDL_CreateThread], does: [start], handle: result, callback: arg0, passes: arg2}
      - {names: [SDL_CreateThreadWithStackSize], does: [start], handle: result, callback: arg0,
         passes: arg3}
      - {names: [SDL_WaitThread], does: [wait]}
      - {names: [SDL_DetachThread], does: [detach]}

  - name: mutex
    kind: mutex
    calls:
      - {names: [SDL_CreateMutex], does: [belong], handle: result}
      - {names: [SDL_LockMutex], does: [lock]}
      - {names: [SDL_TryLockMutex], means: read}
      - {names: [SDL_UnlockMutex], does: [unlock]}
      - {names: [SDL_DestroyMutex], does: [close]}

  - name: condition variable
    kind: condition
    fix: {wake: SDL_CondBroadcast($)}
    calls:
      - {names: [SDL_CreateCond], does: [belong], handle: result}
      - {names: [SDL_CondWait], does: [block], source: arg1}
      - {names: [SDL_CondWaitTimeout], does: [block, timed], source: arg1}
      - {names: [SDL_CondBroadcast], does: [wake]}
      - {names: [SDL_CondSignal], does: [wake-one]}
      - {names: [SDL_DestroyCond], does: [close]}

  - name: semaphore
    kind: condition
    calls:
      - {names: [SDL_CreateSemaphore], does: [belong], handle: result}
      - {names: [SDL_SemWait], does: [block]}
      - {names: [SDL_SemWaitTimeout, SDL_SemTryWait], does: [block, timed]}
      - {names: [SDL_SemPost], does: [wake]}
      - {names: [SDL_DestroySemaphore], does: [close]}

# SDL_Init turns SIGTERM into an SDL_QUIT event. A program is expected to read
# that only if it initialises more than timers and audio.
calls:
  - {names: [SDL_Init, SDL_InitSubSystem], when: {argument: arg0, above: 17}, does: [hook],
     handle: none}
  - {names: [SDL_CreateWindow], does: [gui], handle: none}
