// One root's result table by resource, as plain data that outlives the
// analysis.
#pragma once

#include "program/AnalysisRoot.h"
#include <string>

namespace lifecycle {

class ResultTable;
class RootModel;

/// Ordered by severity: a later value overrides an earlier one.
enum class Standing : uint8_t { Clean, Undecided, Faulty };

/// Something that happens to a resource.
struct Moment {
  enum Form : uint8_t {
    Starts,
    Runs,
    Handles,
    Stops,
    Wakes,
    Awaits,
    Detaches,
    Closes
  };

  Form Kind = Starts;
  Location At;
  /// The function, in words.
  std::string In;
  /// Its position in the owner's shutdown, from 1; 0 if it is not part of the
  /// shutdown.
  uint32_t Turn = 0;
};

/// A doubt, and what would settle it.
struct Question {
  Location At;
  std::string Text;
  std::string Remedy;
  /// The text of a complete catalog file, if one can resolve the doubt.
  std::string Catalog;
};

/// One resource, as one owner sees it.
struct ResourceStatus {
  enum Form : uint8_t { Signal, Thread, Loop, Work, Client, Other };

  Form Kind = Other;
  std::string Name;
  /// The owner's member, local or global that holds it.
  std::string Part;
  /// The classes between the owner and the handle, with their bases.
  std::vector<std::string> Holders;
  /// The call that starts it. This is the same for every owner that sees it.
  Location Start;
  /// For a thread that a wrapper starts, the function passed to the wrapper.
  Location UsersEntry;
  /// Where the owner's own code leads to that call.
  Location At;
  /// How many members lie between the owner and the handle.
  uint32_t Depth = 0;
  /// Whether this owner must end it; false if the rule leaves that to others.
  bool IsOwed = false;
  /// The owner is a service that SIGTERM ends with no shutdown.
  bool IsCutOff = false;
  Standing Result = Standing::Clean;
  /// Its faults, or else the reason why the rule requires nothing of it.
  std::vector<std::string> Remarks;
  std::vector<Moment> Moments;
  std::vector<Question> Questions;
};

struct RootStatus {
  std::string Root;
  Location At;
  Owner Kind = Owner::Class;
  std::vector<ResourceStatus> Resources;
};

RootStatus computeStatus(const RootModel &Model, const ResultTable &Results);

StringRef nameOf(Standing Result);
/// As in "thread 'worker_' is joined".
StringRef verbOf(Moment::Form Kind);

} // namespace lifecycle
