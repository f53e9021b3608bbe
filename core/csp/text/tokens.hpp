#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

#include "base/names.hpp"

namespace searchlight::csp {

constexpr int kLargestNumber = 1'000'000'000;

struct Token {
  /// A sign is punctuation or a keyword, in its one standard spelling.
  enum class Kind : std::uint8_t { kName, kNumber, kSign, kEnd };
  Kind kind;
  std::string text;
  int number = 0;
};

constexpr auto names_of(Token::Kind /*tag*/) {
  return names("name", "number", "sign", "end");
}

/// The tokens of one line of a model, and a place among them.
class Tokens {
 public:
  explicit Tokens(std::string_view line);

  const Token& peek(std::size_t ahead = 0) const;
  bool at(std::string_view sign, std::size_t ahead = 0) const;
  bool at_end() const { return peek().kind == Token::Kind::kEnd; }
  /// What follows # or //.
  const std::string& comment() const { return comment_; }
  Token take();
  /// Takes the sign if it comes next.
  bool accept(std::string_view sign);
  void expect(std::string_view sign);
  std::string name();
  [[noreturn]] void fail(std::string_view expected) const;

 private:
  std::vector<Token> tokens_;
  std::string comment_;
  std::size_t next_ = 0;
};

/// The name as a model must spell it: in quotation marks, unless it is a plain word.
std::string spelled(std::string_view name);

}  // namespace searchlight::csp
