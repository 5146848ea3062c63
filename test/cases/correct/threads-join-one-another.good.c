// case: each worker joins the one that ended before it, and the pool joins the last
#include <pthread.h>
#include <stdlib.h>

struct crew {
  pthread_mutex_t mutex;
  pthread_t last;
  int has_last;
  int alive;
  pthread_cond_t *_Atomic quit;
  int *tally;
};

static void *crew_work(void *data) {
  struct crew *crew = data;
  while (!crew->quit)
    ++*crew->tally;
  pthread_mutex_lock(&crew->mutex);
  pthread_t earlier = crew->last;
  int has_earlier = crew->has_last;
  crew->last = pthread_self();
  crew->has_last = 1;
  if (--crew->alive == 0)
    pthread_cond_signal(crew->quit);
  pthread_mutex_unlock(&crew->mutex);
  if (has_earlier)
    pthread_join(earlier, NULL);
  return NULL;
}

void crew_grow(struct crew *crew) {
  pthread_t id;
  pthread_mutex_lock(&crew->mutex);
  if (pthread_create(&id, NULL, crew_work, crew) == 0)
    ++crew->alive;
  pthread_mutex_unlock(&crew->mutex);
}

static void crew_drain(struct crew *crew) {
  pthread_cond_t gone = PTHREAD_COND_INITIALIZER;
  pthread_mutex_lock(&crew->mutex);
  crew->quit = &gone;
  while (crew->alive > 0)
    pthread_cond_wait(&gone, &crew->mutex);
  pthread_mutex_unlock(&crew->mutex);
  if (crew->has_last)
    pthread_join(crew->last, NULL);
}

void crew_free(struct crew *crew) {
  crew_drain(crew);
  free(crew->tally);
  free(crew);
}
