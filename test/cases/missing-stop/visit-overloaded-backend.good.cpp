// case: the overloaded visitor closes either alternative
// pkg: hiredis sqlite3
#include <string>
#include <variant>
#include <sqlite3.h>
#include <hiredis/hiredis.h>

template <class... Fs> struct Overloaded : Fs... { using Fs::operator()...; };
template <class... Fs> Overloaded(Fs...) -> Overloaded<Fs...>;

class Settings {
public:
  Settings(const std::string &where, bool remote) {
    if (remote) {
      backend_ = redisConnect(where.c_str(), 6379);
    } else {
      sqlite3 *db = nullptr;
      sqlite3_open(where.c_str(), &db);
      backend_ = db;
    }
  }

  Settings(const Settings &) = delete;

  ~Settings() {
    std::visit(Overloaded{[](std::monostate) {}, [](sqlite3 *db) { sqlite3_close(db); },
                          [](redisContext *c) {
                            redisFree(c);
                          }},
               backend_);
  }

  void wipe() {
    if (auto *db = std::get_if<sqlite3 *>(&backend_))
      sqlite3_exec(*db, "DELETE FROM setting", nullptr, nullptr, nullptr);
    else if (auto *c = std::get_if<redisContext *>(&backend_); c && *c)
      freeReplyObject(redisCommand(*c, "DEL settings"));
    ++wipes_;
  }

  bool remote() const {
    return backend_.index() == 2;
  }

  int wipes() const {
    return wipes_;
  }

private:
  std::variant<std::monostate, sqlite3 *, redisContext *> backend_;
  int wipes_ = 0;
};
