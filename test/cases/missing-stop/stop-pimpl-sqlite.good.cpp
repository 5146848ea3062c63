// case: the implementation closes its database
// pkg: sqlite3

#include <memory>
#include <sqlite3.h>

class Bookmarks {
public:
  explicit Bookmarks(const char *file);
  ~Bookmarks();
private:
  struct Private;
  std::unique_ptr<Private> d;
};
struct Bookmarks::Private {
  ~Private() { sqlite3_close_v2(db); }
  void open(const char *file) { sqlite3_open_v2(file, &db, SQLITE_OPEN_READWRITE, nullptr); }
  sqlite3 *db = nullptr;
};
Bookmarks::Bookmarks(const char *file) : d(new Private) { d->open(file); }
Bookmarks::~Bookmarks() = default;
