#pragma once

#include "program/AnalysisRoot.h"
#include "program/ProgramIndex.h"
#include "unit/FactBuilder.h"
#include <gmock/gmock.h>

namespace lifecycle::test {

/// The facts of this class, to which each test adds its own methods:
///
///     class Relay {
///       bool running_;
///       sqlite3 *db_;
///       std::thread worker_;
///     };
class RelayFacts : public testing::Test {
protected:
  /// Adds `start`, which sets running_ and has worker_ repeat \p Work until it
  /// is cleared.
  const Callee *addStart(Nodes Work = {}) {
    return Code.addMethod(
        Relay, "start",
        {assign(Running, constant(1)),
         Code.startThread(Relay, Worker,
                          {whileLoop(Running, std::move(Work))})});
  }

  Node clearFlag() const { return assign(Running, constant(0)); }
  Node join() { return Code.libraryCallOn(Worker, "join"); }
  Node openDb() { return Code.libraryCall("sqlite3_open", {constant(1), Db}); }
  Node useDb() { return Code.libraryCall("sqlite3_exec", {Db}); }
  Node closeDb() { return Code.libraryCall("sqlite3_close", {Db}); }

  /// Links the facts on first use. None can be added after that.
  const ProgramIndex &index() {
    if (!Index) {
      std::vector<std::unique_ptr<Unit>> Units;
      Units.push_back(Code.finish());
      Index.emplace(Linked.emplace(std::move(Units)), Options);
    }
    return *Index;
  }

  FactBuilder Code;
  Class &Relay = Code.addClass("Relay");
  const AnalysisRoot Analyzed{Relay};
  const Type *const Thread = Code.libraryType("std::thread");
  const Node Running = Code.addField(Relay, "running_", Code.flag());
  const Node Db =
      Code.addField(Relay, "db_", Code.pointerTo(Code.libraryType("sqlite3")));
  const Node Worker = Code.addField(Relay, "worker_", Thread);

private:
  Settings Options;
  std::optional<Program> Linked;
  std::optional<ProgramIndex> Index;
};

} // namespace lifecycle::test
