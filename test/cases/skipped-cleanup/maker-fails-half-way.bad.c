// case: the caller gets null, and so cannot stop the workers that did start
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct hand {
  pthread_t id;
};
struct crew {
  struct hand *hands;
  int count;
  atomic_bool quit;
};

static void *work(void *given) {
  struct crew *crew = given;
  while (!crew->quit) sched_yield();
  return NULL;
}

struct crew *crew_new(int count) {
  struct crew *crew = calloc(1, sizeof *crew);
  crew->hands = calloc(count, sizeof *crew->hands);
  crew->count = count;
  for (int i = 0; i < count; ++i) {
    if (pthread_create(&crew->hands[i].id, NULL, work, crew) != 0)
      return NULL; // expect: skipped-cleanup 'crew_new'
  }
  return crew;
}

void crew_free(struct crew *crew) {
  crew->quit = 1;
  for (int i = 0; i < crew->count; ++i) pthread_join(crew->hands[i].id, NULL);
  free(crew->hands);
  free(crew);
}
