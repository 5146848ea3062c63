// case: the implementation's database is never closed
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
  void open(const char *file) { sqlite3_open_v2(file, &db, SQLITE_OPEN_READWRITE, nullptr); } // expect: missing-stop db
  sqlite3 *db = nullptr;
};
Bookmarks::Bookmarks(const char *file) : d(new Private) { d->open(file); }
Bookmarks::~Bookmarks() = default;
