#include "catalog/Archive.h"
#include "support/Records.h"
#include <cassert>

namespace lifecycle {

template <typename Io> static void fields(Io &A, Operand &O) {
  A(O.Kind, O.Index, O.Resource);
}
template <typename Io> static void fields(Io &A, CallFilter &F) {
  A(F.Arguments, F.MinArguments, F.Argument, F.Field, F.Equals, F.Differs,
    F.Below, F.Above, F.HasBits, F.LacksBits, F.Types, F.Defined, F.Undefined,
    F.And);
}
template <typename Io> static void fields(Io &A, FixText &F) {
  A(F.End, F.Wait, F.Wake, F.Lock, F.Unlock, F.Guard, F.Unset, F.Include,
    F.Context, F.Signal);
}
template <typename Io> static void fields(Io &A, CallRule &R) {
  A(R.Calls, R.Does, R.Means, R.Handle, R.Source, R.Callback, R.Passes,
    R.Signal, R.Until, R.Entry, R.Emits, R.Field, R.Accessor, R.When, R.Appends,
    R.OpenOnFailure, R.Identifies, R.Unowned, R.Inherited, R.Fix, R.Words,
    R.Beside, R.ReceiverNamed, R.StrictOnly, R.EvenIfVisible);
}
template <typename Io> static void fields(Io &A, ResourceType &R) {
  A(R.Name, R.Kind, R.Runs, R.Recurs, R.NeedsClose, R.JoinsOnce, R.Types,
    R.Destructor, R.EndsAfter, R.TrackedBy, R.Serves, R.Fix, R.Calls);
}
template <typename Io> static void fields(Io &A, Wrapper &W) {
  A(W.Holds, W.Types, W.Content, W.Fields, W.Sequences, W.Calls);
}
template <typename Io> static void fields(Io &A, MethodWords &W) {
  A(W.Bootstrap, W.Shutdown, W.AlsoEnds, W.Waits, W.Lead, W.Hooks, W.MayHook,
    W.Starts, W.Stops, W.Makes, W.Frees, W.Removes, W.Restarts, W.StartPhases,
    W.StopPhases);
}
template <typename Io> static void fields(Io &A, Library &L) {
  A(L.Version, L.Name, L.Headers, L.Packages, L.Namespaces, L.Prefixes,
    L.GccOnlyMacros, L.Resources, L.Wrappers, L.Calls, L.Methods,
    L.SignalUnsafe, L.SignalUnsafeIfStrict);
}

std::string writeLibraries(std::vector<Library> Libraries) {
  RecordWriter To;
  To(Libraries);
  return std::move(To.Out.Bytes);
}

std::vector<Library> readLibraries(llvm::StringRef Bytes) {
  RecordReader From{{Bytes}};
  std::vector<Library> Libraries;
  From(Libraries);
  assert(!From.In.Failed && "the same build has written the archive");
  return Libraries;
}

} // namespace lifecycle
