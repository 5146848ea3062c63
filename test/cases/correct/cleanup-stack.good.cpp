// case: each start step registers its own undo action, and stop() runs them in reverse
// pkg: sqlite3

#include <atomic>
#include <functional>
#include <sqlite3.h>
#include <thread>
#include <vector>

class ParcelIndex {
public:
    ~ParcelIndex() { stop(); }
    void start(const char* path) {
        if (!undo_.empty()) return;
        const int rc = sqlite3_open(path, &db_);
        undo_.push_back([this] { sqlite3_close(db_); });
        if (rc != SQLITE_OK) return;
        busy_ = true;
        indexer_ = std::thread([this] {
            while (busy_) sqlite3_exec(db_, "PRAGMA optimize", nullptr, nullptr, nullptr);
        });
        undo_.push_back([this] {
            busy_ = false;
            indexer_.join();
        });
    }
    void stop() {
        for (; !undo_.empty(); undo_.pop_back()) undo_.back()();
    }
private:
    sqlite3* db_ = nullptr;
    std::atomic<bool> busy_{false};
    std::thread indexer_;
    std::vector<std::function<void()>> undo_;
};
