// case: the descriptor watch is given this, its id is dropped, and the destructor closes the descriptor without removing the source
// pkg: glib-2.0

#include <glib-unix.h>
#include <glib.h>
#include <string>
#include <unistd.h>

class BadgeReader {
public:
  explicit BadgeReader(int fd) { adopt(fd); }
  BadgeReader(const BadgeReader &) = delete;
  BadgeReader &operator=(const BadgeReader &) = delete;
  virtual ~BadgeReader() { release(); }

  const std::string &pending() const { return pending_; }

private:
  void adopt(int fd) {
    fd_ = fd;
    g_unix_fd_add(fd_, G_IO_IN, &BadgeReader::onReadable, this); // expect: missing-stop 'g_unix_fd_add'
  }

  void release() {
    if (fd_ >= 0)
      close(fd_);
    fd_ = -1;
  }

  static gboolean onReadable(gint, GIOCondition, gpointer self) {
    return static_cast<BadgeReader *>(self)->drain();
  }

  gboolean drain() {
    char chunk[64];
    const ssize_t got = read(fd_, chunk, sizeof chunk);
    if (got <= 0)
      return G_SOURCE_REMOVE;
    pending_.append(chunk, size_t(got));
    return G_SOURCE_CONTINUE;
  }

  int fd_ = -1;
  std::string pending_;
};
