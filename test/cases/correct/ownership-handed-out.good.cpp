// case: a builder opens the database into a member and hands it to an owning pointer in the same call
// pkg: sqlite3

#include <memory>
#include <sqlite3.h>
#include <string>
#include <utility>

using Database = std::shared_ptr<sqlite3>;

class ArchiveOpener {
public:
    explicit ArchiveOpener(std::string path) : path_(std::move(path)) {}
    Database open() {
        const int rc = sqlite3_open(path_.c_str(), &fresh_);
        if (rc == SQLITE_OK) tune();
        Database owned(std::exchange(fresh_, nullptr), sqlite3_close_v2);
        return rc == SQLITE_OK ? owned : nullptr;
    }
private:
    void tune() { sqlite3_busy_timeout(fresh_, 2000); }
    std::string path_;
    sqlite3* fresh_ = nullptr;
};
