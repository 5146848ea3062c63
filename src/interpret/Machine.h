// The parts of the interpreter, wired together for one root.
#pragma once

#include "interpret/Attachments.h"
#include "interpret/CallPolicy.h"
#include "interpret/Callbacks.h"
#include "interpret/Closures.h"
#include "interpret/Conditions.h"
#include "interpret/Construction.h"
#include "interpret/ControlFlow.h"
#include "interpret/Destruction.h"
#include "interpret/Dispatcher.h"
#include "interpret/Evaluator.h"
#include "interpret/LibraryModel.h"
#include "interpret/OpaqueCalls.h"
#include "interpret/Operations.h"
#include "interpret/Paths.h"
#include "interpret/Recorder.h"
#include "interpret/Statics.h"
#include "interpret/Subscriptions.h"
#include "interpret/Summaries.h"

namespace lifecycle {

/// Evaluation is mutually recursive, so the parts refer to one another. Each
/// takes from here only those that it uses, and keeps its own state.
struct Machine {
  Machine(const ProgramIndex &Index, const AnalysisRoot &Analyzed)
      : Index(Index), Analyzed(Analyzed) {}

  const ProgramIndex &Index;
  const AnalysisRoot Analyzed;
  Heap Places{Index, Analyzed};
  CallStack Stack;
  Conditions Tests;
  Recorder Out{*this};
  Paths Route{*this};
  Evaluator Expressions{*this};
  ControlFlow Flow{*this};
  Construction Objects{*this};
  Destruction Lifetimes{*this};
  Statics Globals{*this};
  Dispatcher Calls{*this};
  OpaqueCalls Opaque{*this};
  CallPolicy Policy{*this};
  Summaries Bodies{*this};
  Closures Functions{*this};
  Callbacks Deferred{*this};
  LibraryModel Library{*this};
  Attachments Links{*this};
  Operations Wrappers{*this};
  Subscriptions Registrations{*this};
};

} // namespace lifecycle
