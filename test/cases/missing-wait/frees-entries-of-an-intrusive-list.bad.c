// case: a thread that frees the entries of a list does not free the struct with the list's head
#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>

#define container_of(pointer, type, member) ((type *)((char *)(pointer) - offsetof(type, member)))

struct link {
  struct link *next;
};
struct packet {
  int size;
  struct link link;
};
struct decoder {
  int quit;
  struct link packets;
  pthread_t thread;
};

static void *decode(void *data) {
  struct decoder *decoder = data;
  pthread_detach(decoder->thread); // expect: missing-wait detached
  while (!decoder->quit) {
    struct link *first = decoder->packets.next;
    decoder->packets.next = first->next;
    free(container_of(first, struct packet, link));
  }
  return 0;
}

struct decoder *decoder_new(void) {
  struct decoder *decoder = calloc(1, sizeof *decoder);
  decoder->packets.next = &decoder->packets;
  pthread_create(&decoder->thread, 0, decode, decoder);
  return decoder;
}

void decoder_free(struct decoder *decoder) {
  decoder->quit = 1;
  free(decoder);
}
