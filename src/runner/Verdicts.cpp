#include "runner/Verdicts.h"
#include "facts/Fields.h"
#include "support/Bytes.h"

namespace lifecycle {
namespace {

template <typename Io> void fields(Io &A, Note &N) { A(N.At, N.Text); }
template <typename Io> void fields(Io &A, Edit &E) {
  A(E.At, E.Length, E.Text);
}
template <typename Io> void fields(Io &A, Finding &F) {
  A(F.Check, F.At, F.Message, F.Notes, F.PathLength, F.Edits, F.Subject,
    F.Member, F.Home, F.Start);
}
template <typename Io> void fields(Io &A, Moment &M) {
  A(M.Kind, M.At, M.In, M.Turn);
}
template <typename Io> void fields(Io &A, Question &Q) {
  A(Q.At, Q.Text, Q.Remedy, Q.Catalog);
}
template <typename Io> void fields(Io &A, Holding &H) {
  A(H.Kind, H.Name, H.Part, H.Holders, H.Start, H.At, H.Depth, H.IsOwed,
    H.Result, H.Remarks, H.Moments, H.Questions);
}
template <typename Io> void fields(Io &A, Account &B) {
  A(B.Subject, B.At, B.Kind, B.Holdings);
}
template <typename Io> void fields(Io &A, Results &R) {
  A(R.Findings, R.Warnings, R.Accounts);
}

template <typename Io, typename First, typename Second>
void fields(Io &A, std::pair<First, Second> &P) {
  A(P.first, P.second);
}
template <typename Io> void fields(Io &A, Sighting &S) {
  A(S.Found, S.Fault, S.Member, S.Kind, S.IsOfClass, S.Class, S.Parts);
}
template <typename Io> void fields(Io &A, Lookup &L) {
  A(L.Kind, L.Id, L.Scope, L.Name);
}
template <typename Io> void fields(Io &A, Precedent &P) {
  A(P.Subject, P.Basis, P.Given.Faults, P.Given.Rest);
}
template <typename Io> void fields(Io &A, Precedents &P) {
  A(P.Outline, P.Lookups, P.OfSubjects);
}

struct Writer {
  const Workspace &Project;
  ByteWriter Out = {};

  template <typename... Items> void operator()(Items &...All) {
    (put(All), ...);
  }

  void put(std::string &Text) { Out.text(Text); }
  void put(StringRef &Name) { Out.text(Project.toPortable(Name)); }
  template <typename T> void put(std::vector<T> &List) {
    Out.number(List.size());
    for (T &Entry : List)
      put(Entry);
  }
  template <typename T> void put(T &Item) {
    if constexpr (std::is_scalar_v<T>)
      Out.number(static_cast<uint64_t>(Item));
    else
      fields(*this, Item);
  }
};

struct Reader {
  const Workspace &Project;
  llvm::UniqueStringSaver &Strings;
  ByteReader In;

  template <typename... Items> void operator()(Items &...All) {
    (get(All), ...);
  }

  void get(std::string &Text) { Text = In.text().str(); }
  void get(StringRef &Name) { Name = Strings.save(Project.toLocal(In.text())); }
  template <typename T> void get(std::vector<T> &List) {
    for (size_t Left = In.count(); Left != 0 && !In.Failed; --Left)
      get(List.emplace_back());
  }
  template <typename T> void get(T &Item) {
    if constexpr (std::is_scalar_v<T>)
      Item = static_cast<T>(In.number());
    else
      fields(*this, Item);
  }
};

} // namespace

std::string writeResults(const Results &Found, const Workspace &Project) {
  Writer To{Project};
  To(const_cast<Results &>(Found));
  return std::move(To.Out.Bytes);
}

std::optional<Results> readResults(StringRef Bytes, const Workspace &Project,
                                   llvm::UniqueStringSaver &Strings) {
  Reader From{Project, Strings, {Bytes}};
  Results Found;
  From(Found);
  return From.In.Failed ? std::nullopt : std::optional(std::move(Found));
}

std::string writePrecedents(const Precedents &Known, const Workspace &Project) {
  Writer To{Project};
  To(const_cast<Precedents &>(Known));
  return std::move(To.Out.Bytes);
}

Precedents readPrecedents(StringRef Bytes, const Workspace &Project,
                          llvm::UniqueStringSaver &Strings) {
  Reader From{Project, Strings, {Bytes}};
  Precedents Known;
  From(Known);
  return From.In.Failed ? Precedents() : std::move(Known);
}

} // namespace lifecycle
