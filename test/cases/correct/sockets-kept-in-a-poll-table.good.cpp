// case: descriptors that are kept in a table of pollfd are closed from there
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#include <vector>

void serveFromArray(int listener) {
  pollfd peers[8];
  int count = 0;
  while (count < 8) {
    int fd = accept(listener, nullptr, nullptr);
    if (fd < 0)
      break;
    peers[count++].fd = fd;
  }
  poll(peers, count, -1);
  for (int i = 0; i < count; ++i)
    close(peers[i].fd);
}

void serveFromVector(int listener) {
  std::vector<pollfd> peers;
  for (;;) {
    int fd = accept(listener, nullptr, nullptr);
    if (fd < 0)
      break;
    pollfd peer = {fd, POLLIN, 0};
    peers.push_back(peer);
  }
  poll(peers.data(), peers.size(), -1);
  for (const pollfd &peer : peers)
    close(peer.fd);
}

bool watch(int listener, pollfd *table, int count) {
  int fd = accept(listener, nullptr, nullptr);
  if (fd < 0)
    return false;
  pollfd peer = {fd, POLLIN, 0};
  if (count < 8) {
    table[count] = peer;
    return true;
  }
  close(fd);
  return false;
}
