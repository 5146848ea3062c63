#include "runner/cache/ResultArchive.h"
#include "facts/Fields.h"
#include "support/Records.h"

namespace lifecycle {

template <typename Io> static void fields(Io &A, Note &N) { A(N.At, N.Text); }
template <typename Io> static void fields(Io &A, Edit &E) {
  A(E.At, E.Length, E.Text);
}
template <typename Io> static void fields(Io &A, Duplicate &D) {
  A(D.At, D.Root, D.Member);
}
template <typename Io> static void fields(Io &A, Finding &F) {
  A(F.Check, F.Shape, F.At, F.Message, F.Notes, F.PathLength, F.Edits,
    F.WhyPedantic, F.Root, F.Member, F.Calls, F.Duplicates, F.Home, F.Start);
}
template <typename Io> static void fields(Io &A, Moment &M) {
  A(M.Kind, M.At, M.In, M.Turn);
}
template <typename Io> static void fields(Io &A, Question &Q) {
  A(Q.At, Q.Text, Q.Remedy, Q.Catalog);
}
template <typename Io> static void fields(Io &A, ResourceStatus &H) {
  A(H.Kind, H.Name, H.Part, H.Holders, H.Start, H.UsersEntry, H.At, H.Depth,
    H.IsOwed, H.IsCutOff, H.Result, H.Remarks, H.Moments, H.Questions);
}
template <typename Io> static void fields(Io &A, RootStatus &B) {
  A(B.Root, B.At, B.Kind, B.Resources);
}
template <typename Io> static void fields(Io &A, RunResults &R) {
  A(R.Findings, R.Warnings, R.Statuses);
}

template <typename Io> static void fields(Io &A, Preconditions &P) {
  A(P.Starters, P.Method, P.OutlivesMethod, P.DestroysWhileRunning,
    P.DestroysUnstarted, P.DeploysSmallProgram, P.Repeats);
}
template <typename Io> static void fields(Io &A, Sighting &S) {
  A(S.Found, S.Fault, S.StartCalls, S.Member, S.Depth, S.Kind, S.IsOfClass,
    S.Class, S.Parts, S.Edit, S.Needs);
}
template <typename Io> static void fields(Io &A, OwnerOfWork &O) {
  A(O.Home, O.Start, O.Parts, O.SafeParts);
}
template <typename Io> static void fields(Io &A, Lookup &L) {
  A(L.Kind, L.Id, L.Scope, L.Name);
}
template <typename Io> static void fields(Io &A, CachedRoot &P) {
  A(P.Root, P.Basis, P.Given.Said.Faults, P.Given.Said.Owners, P.Given.Rest);
}
template <typename Io> static void fields(Io &A, CachedResults &P) {
  A(P.Outline, P.Lookups, P.OfRoots);
}

template <typename Record>
static std::string write(const Record &Kept, const Workspace &Project) {
  RecordWriter To{[&](StringRef Name) { return Project.toPortable(Name); }};
  To(const_cast<Record &>(Kept));
  return std::move(To.Out.Bytes);
}

template <typename Record>
static std::optional<Record> read(StringRef Bytes, const Workspace &Project,
                                  llvm::UniqueStringSaver &Strings) {
  RecordReader From{{Bytes}, [&](StringRef Name) {
                      return Strings.save(Project.toLocal(Name));
                    }};
  Record Kept;
  From(Kept);
  return From.In.Failed ? std::nullopt : std::optional(std::move(Kept));
}

std::string writeResults(const RunResults &Found, const Workspace &Project) {
  return write(Found, Project);
}

std::optional<RunResults> readResults(StringRef Bytes, const Workspace &Project,
                                      llvm::UniqueStringSaver &Strings) {
  return read<RunResults>(Bytes, Project, Strings);
}

std::string writeCachedResults(const CachedResults &Known,
                               const Workspace &Project) {
  return write(Known, Project);
}

CachedResults readCachedResults(StringRef Bytes, const Workspace &Project,
                                llvm::UniqueStringSaver &Strings) {
  return read<CachedResults>(Bytes, Project, Strings).value_or(CachedResults());
}

} // namespace lifecycle
