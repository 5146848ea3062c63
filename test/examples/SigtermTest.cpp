// Shows that the findings in the example matter, by running it.

#include "support/Example.h"
#include "support/Runner.h"
#include "support/RunningService.h"
#include <csignal>
#include <gmock/gmock.h>
#include <memory>
#include <sqlite3.h>
#include <stdexcept>

namespace lifecycle::test {
namespace {

constexpr int BatchSize = 500;

std::vector<int> countRowsByBatch(const std::string &Path) {
  sqlite3 *Db = nullptr;
  int Status = sqlite3_open(Path.c_str(), &Db);
  std::unique_ptr<sqlite3, int (*)(sqlite3 *)> Closer(Db, sqlite3_close);

  std::vector<int> Counts;
  auto Collect = [](void *Into, int, char **Columns, char **) {
    static_cast<std::vector<int> *>(Into)->push_back(std::stoi(Columns[0]));
    return 0;
  };
  if (Status != SQLITE_OK ||
      sqlite3_exec(Db, "SELECT count(*) FROM sent GROUP BY batch", Collect,
                   &Counts, nullptr) != SQLITE_OK)
    throw std::runtime_error(sqlite3_errmsg(Db));
  return Counts;
}

struct Outcome {
  int WaitStatus;
  std::vector<int> RowsByBatch;
};

Outcome terminateInMidBatch(const std::string &Program) {
  TemporaryDirectory Directory;
  std::string Database = Directory.path("reminders.db");
  RunningService Service({Program, Database});
  // A batch logs more than the pipe holds, so it cannot end before the signal.
  EXPECT_EQ(Service.readLine(),
            "batch 1: sent 1 of " + std::to_string(BatchSize));
  int Status = Service.stopWith(SIGTERM);
  return {Status, countRowsByBatch(Database)};
}

TEST(ExampleSigterm, TheFaultyFormLeavesABatchHalfDone) {
  Outcome Result = terminateInMidBatch(LIFECYCLE_FAULTY_EXAMPLE);
  EXPECT_TRUE(testing::KilledBySignal(SIGTERM)(Result.WaitStatus));
  EXPECT_THAT(Result.RowsByBatch, testing::ElementsAre(testing::Lt(BatchSize)));
}

void expectWholeBatches(const std::string &Program) {
  Outcome Result = terminateInMidBatch(Program);
  EXPECT_TRUE(testing::ExitedWithCode(0)(Result.WaitStatus));
  EXPECT_FALSE(Result.RowsByBatch.empty());
  EXPECT_THAT(Result.RowsByBatch, testing::Each(BatchSize));
}

TEST(ExampleSigterm, TheMendedFormFinishesItsBatch) {
  expectWholeBatches(LIFECYCLE_MENDED_EXAMPLE);
}

TEST(ExampleSigterm, SoDoesTheFaultyFormOnceItIsFixed) {
  const ScratchProject Project(exampleProject("faulty"));
  EXPECT_EQ(runRunner(Project.root(), {"--fix"}, Project.root()).count("fixed"),
            4U);
  EXPECT_THAT(lintWithRunner(Project), testing::IsEmpty());
  const std::string Program = Project.root() + "/fixed";
  runChecked({LIFECYCLE_COMPILER, "-std=c++17", "-Wall", "-Werror",
              Project.sources().front(), "-lsqlite3", "-pthread", "-o",
              Program});
  expectWholeBatches(Program);
}

} // namespace
} // namespace lifecycle::test
