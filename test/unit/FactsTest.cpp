// src/facts: what is cached must come back as it was, or not at all.

#include "facts/Archive.h"
#include "unit/FactBuilder.h"
#include <gmock/gmock.h>

namespace lifecycle::test {
namespace {

std::string asItIs(StringRef Text) { return Text.str(); }
bool keepAll(RecordKey) { return true; }

class FactArchive : public testing::Test {
protected:
  FactArchive() {
    FactBuilder Code("/old/relay.cpp");
    Class &Relay = Code.addClass("Relay");
    const Node Next = Code.addField(Relay, "next_", Code.pointerTo(Relay.Self),
                                    Access::Protected);
    const Callee *Stop = Code.declareMethod(Relay, "stop", {Code.flag()});
    Code.define(Stop, {callOn(Next, Stop, {constant(-7)})});
    Code.addFunction("idle", {}, {});
    Bytes = writeUnit(*Code.finish(), asItIs);
  }

  std::string Bytes;
};

TEST_F(FactArchive, KeepsAClassWithItsMembers) {
  const auto Read = readUnit(Bytes, asItIs, keepAll);
  ASSERT_TRUE(Read);
  const Class &Relay = Read->Classes.at(0);
  EXPECT_EQ(Relay.Self->Name, "Relay");
  EXPECT_EQ(Relay.Fields.at(0).Name, "next_");
  EXPECT_EQ(Relay.Fields.at(0).Visibility, Access::Protected);
  EXPECT_EQ(Relay.Fields.at(0).Declared->argument(0), Relay.Self);
  EXPECT_EQ(Relay.Methods.at(0).Parameters.at(0)->Shape, Type::Flag);
}

TEST_F(FactArchive, KeepsABodyAndWhatItRefersTo) {
  const auto Read = readUnit(Bytes, asItIs, keepAll);
  ASSERT_TRUE(Read);
  const Function &Stop = Read->Functions.at(0);
  const Node &Call = Stop.Body.Children.at(0);
  EXPECT_EQ(Call.Kind, Node::Call);
  EXPECT_EQ(Call.Target, Read->Classes.at(0).Methods.at(0).Signature);
  EXPECT_EQ(Call.Target->Target.Id, Stop.Self.Id);
  EXPECT_EQ(Call.Children.at(0).Name, "next_");
  EXPECT_EQ(Call.Children.at(1).Number, -7);
  EXPECT_GT(Call.Offset, Stop.At.Offset);
}

TEST_F(FactArchive, WritesWhatItReadToTheSameBytes) {
  const auto Read = readUnit(Bytes, asItIs, keepAll);
  ASSERT_TRUE(Read);
  EXPECT_EQ(writeUnit(*Read, asItIs), Bytes);
}

TEST_F(FactArchive, FollowsACheckoutThatMoved) {
  const auto Move = [](StringRef Text) {
    return (Text.consume_front("/old/") ? "/new/" : "") + Text.str();
  };
  const auto Read = readUnit(Bytes, Move, keepAll);
  ASSERT_TRUE(Read);
  EXPECT_EQ(Read->Functions.at(0).At.File, "/new/relay.cpp");
  EXPECT_EQ(Read->Classes.at(0).Self->Class.DeclaredIn, "/new/relay.cpp");
}

TEST_F(FactArchive, ReadsOnlyTheWantedRecordsAndWhatTheyReferTo) {
  const std::vector<RecordKey> Keys = readKeys(Bytes);
  ASSERT_THAT(Keys, testing::SizeIs(3));
  const auto Read =
      readUnit(Bytes, asItIs, [&](RecordKey Key) { return Key == Keys[1]; });
  ASSERT_TRUE(Read);
  ASSERT_THAT(Read->Functions, testing::SizeIs(1));
  EXPECT_EQ(Read->Functions[0].Name, "idle");
  EXPECT_THAT(Read->Classes, testing::IsEmpty());
  EXPECT_THAT(Read->Types, testing::IsEmpty());
}

TEST_F(FactArchive, GivesADefinitionTheSameKeyInEveryCheckout) {
  const auto Move = [](StringRef Text) {
    return (Text.consume_front("/old/") ? "/new/" : "") + Text.str();
  };
  const auto Moved = readUnit(Bytes, Move, keepAll);
  const auto Back = [](StringRef Text) {
    return (Text.consume_front("/new/") ? "/old/" : "") + Text.str();
  };
  EXPECT_EQ(readKeys(writeUnit(*Moved, Back)), readKeys(Bytes));
  EXPECT_NE(readKeys(writeUnit(*Moved, asItIs)), readKeys(Bytes));
}

TEST(FactDigest, ChangesWithABodyButNotWithItsCheckout) {
  const auto DigestOf = [](StringRef Root, int64_t Argument) {
    const std::string File = (Root + "/relay.cpp").str();
    FactBuilder Code(File);
    Code.addFunction("idle", {}, {constant(Argument)});
    const auto Portable = [&](StringRef Text) {
      Text.consume_front(Root);
      return Text.str();
    };
    return readUnit(writeUnit(*Code.finish(), Portable), asItIs, keepAll)
        ->Functions.at(0)
        .StoredDigest;
  };
  EXPECT_EQ(DigestOf("/old", 1), DigestOf("/new", 1));
  EXPECT_NE(DigestOf("/old", 1), DigestOf("/old", 2));
}

TEST_F(FactArchive, RefusesBytesThatAreCutShort) {
  for (size_t Size = 0; Size < Bytes.size(); ++Size)
    EXPECT_FALSE(readUnit(StringRef(Bytes).take_front(Size), asItIs, keepAll))
        << Size;
}

} // namespace
} // namespace lifecycle::test
