// case: serveClient() wakes the reader thread but returns without joining it, and the reader still uses the Link on its stack

#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

struct Link {
  int fd = -1;
  pthread_t reader{};
  pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  long received = 0;
  bool ended = false;
};

static void *readFrames(void *arg) {
  auto *link = static_cast<Link *>(arg);
  char frame[64];
  for (ssize_t n; (n = recv(link->fd, frame, sizeof frame, 0)) > 0;) {
    usleep(20000);
    pthread_mutex_lock(&link->lock);
    link->received += n;
    pthread_mutex_unlock(&link->lock);
  }
  pthread_mutex_lock(&link->lock);
  link->ended = true;
  pthread_mutex_unlock(&link->lock);
  return nullptr;
}

static bool startReader(Link *link) {
  return pthread_create(&link->reader, nullptr, readFrames, link) == 0;
}

void serveClient(int fd) {
  Link link;
  link.fd = fd;
  if (!startReader(&link)) // expect: missing-stop 'link.reader'
    return;
  send(fd, "bye", 3, MSG_NOSIGNAL);
  shutdown(fd, SHUT_RDWR);
}

int main() {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    return 1;
  send(ends[1], "hello", 5, MSG_NOSIGNAL);
  serveClient(ends[0]);
  usleep(150000);
  close(ends[0]);
  close(ends[1]);
}
