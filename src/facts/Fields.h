// Lists each record's fields once, for the reader, the writer and the hasher.

#pragma once

#include "facts/Facts.h"

namespace lifecycle {

template <typename Io> void fields(Io &A, Location &L) { A(L.File, L.Offset); }
template <typename Io> void fields(Io &A, Symbol &S) {
  A(S.Id, S.DeclaredIn, S.Internal);
}
template <typename Io> void fields(Io &A, Type &T) {
  A(T.Shape, T.Name, T.Class, T.TriviallyDestructible, T.Arguments, T.Bases);
}
template <typename Io> void fields(Io &A, Callee &C) {
  A(C.Target, C.Name, C.QualifiedName, C.Receiver, C.Result,
    C.FirstTemplateArgument, C.WritableParameters, C.InLibrary, C.IsMethod,
    C.IsConst, C.ReturnsConst, C.IsVirtual, C.IsPure, C.IsEmitter,
    C.FirstParameter, C.IsNoReturn, C.IsThreadLocal, C.IsPrivate);
}
template <typename Io> void fields(Io &A, Node &N) {
  A(N.Kind, N.Offset, N.Number, N.Name, N.ValueType, N.Target, N.Children);
}
template <typename Io> void fields(Io &A, Span &S) { A(S.Begin, S.End); }
template <typename Io> void fields(Io &A, Statement &S) {
  A(S.Kind, S.Outermost, S.MayLeave, S.Text);
}
template <typename Io> void fields(Io &A, Outline &O) {
  A(O.Body, O.Statements, O.Initialized);
}
template <typename Io> void fields(Io &A, Variable &V) {
  A(V.Name, V.Declared, V.Reassigned, V.Counts);
}
template <typename Io> void fields(Io &A, Function &F) {
  A(F.Kind, F.Self, F.Signature, F.Name, F.Owner, F.At, F.IsCoroutine, F.IsInC,
    F.IsWeak, F.Locals, F.Captures, F.Parameters, F.Body, F.Written);
}
template <typename Io> void fields(Io &A, Field &F) {
  A(F.Name, F.Declared, F.At, F.Visibility, F.HasInitializer, F.Text,
    F.Adjoins);
}
template <typename Io> void fields(Io &A, Method &M) {
  A(M.Kind, M.Signature, M.Visibility, M.RequiredArguments, M.Parameters,
    M.Overrides);
}
template <typename Io> void fields(Io &A, Mention &M) {
  A(M.Kind, M.Name, M.Class, M.At);
}
template <typename Io> void fields(Io &A, Class &C) {
  A(C.Self, C.At, C.Bases, C.Fields, C.Methods, C.DefaultInitializer, C.IsPlain,
    C.Immortal, C.Pinned, C.BeforeDestructor);
}

} // namespace lifecycle
