// case: functions that hand a thread on, meet with it before a close, or wait for it to end by itself
// pkg: sqlite3
#include <future>
#include <sqlite3.h>
#include <thread>
#include <vector>

std::thread startPrinter() {
  std::thread printer([] {});
  return printer;
}

void keep(std::thread thread);

void handOn() {
  std::thread helper([] {});
  keep(std::move(helper));
}

void migrate() {
  sqlite3 *db = nullptr;
  sqlite3_open("jobs.db", &db);
  std::promise<void> migrated;
  std::thread migration([&] {
    sqlite3_exec(db, "VACUUM", nullptr, nullptr, nullptr);
    migrated.set_value();
  });
  migrated.get_future().wait();
  sqlite3_close(db);
  migration.join();
}

long sum(const std::vector<long> &parts) {
  std::vector<long> sums(parts.size());
  std::vector<std::thread> workers;
  for (size_t i = 0; i < parts.size(); ++i) {
    std::thread worker([&, i] { sums[i] = parts[i]; });
    workers.push_back(std::move(worker));
  }
  for (std::thread &worker : workers)
    worker.join();
  return sums.front();
}
