#include "csp/text/tokens.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace searchlight::csp {
namespace {

struct Spelling {
  std::string_view written;
  std::string_view standard;
};

// A spelling comes before any that it begins with.
constexpr Spelling kSigns[] = {{"...", ".."}, {"..", ".."}, {"…", ".."}, {"->", "->"}, {"=>", "->"},
                               {"→", "->"},   {"⇒", "->"},  {"==", "="}, {"!=", "!="}, {"<>", "!="},
                               {"≠", "!="},   {"<=", "<="}, {"≤", "<="}, {">=", ">="}, {"≥", ">="},
                               {"&&", "and"}, {"∧", "and"}, {"∨", "or"}, {"¬", "not"}, {"!", "not"},
                               {"∈", "in"},   {"∀", "for"}, {"−", "-"},  {"–", "-"},   {"×", "*"},
                               {"%", "mod"}};
constexpr std::string_view kPlainSigns = "=<>+-*/()[]{},:|";

constexpr Spelling kKeywords[] = {{"let", "let"},
                                  {"var", "var"},
                                  {"in", "in"},
                                  {"for", "for"},
                                  {"forall", "for"},
                                  {"all", "all"},
                                  {"where", "where"},
                                  {"and", "and"},
                                  {"or", "or"},
                                  {"not", "not"},
                                  {"implies", "->"},
                                  {"div", "/"},
                                  {"mod", "mod"},
                                  {"abs", "abs"},
                                  {"ceil", "ceil"},
                                  {"floor", "floor"},
                                  {"allowed", "allowed"},
                                  {"alldifferent", "alldifferent"},
                                  {"all_different", "alldifferent"},
                                  {"alldiff", "alldifferent"}};

constexpr Spelling kQuotes[] = {{"\"", "\""}, {"“", "”"}};

const Spelling* opening(std::string_view text, const auto& spellings) {
  for (const Spelling& spelling : spellings) {
    if (text.starts_with(spelling.written)) return &spelling;
  }
  return nullptr;
}

std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const std::string_view rest = text.substr(length);
    const char c = to_lower(rest.front());
    const bool is_wide = static_cast<unsigned char>(c) >= 0x80 && leading_blank(rest) == 0 &&
                         opening(rest, kSigns) == nullptr;
    if (!is_wide && !is_digit(c) && c != '_' && (c < 'a' || c > 'z')) break;
  }
  return length;
}

Token word_token(std::string_view word) {
  for (const Spelling& keyword : kKeywords) {
    if (equals_ignoring_case(word, keyword.written)) {
      return {Token::Kind::kSign, std::string(keyword.standard)};
    }
  }
  if (!is_digit(word.front())) return {Token::Kind::kName, std::string(word)};
  const double number = std::ranges::all_of(word, is_digit) ? parse_number(word).value_or(-1) : -1;
  if (number < 0 || number > kLargestNumber) {
    throw InputError(join(quote(word), " is not a whole number of at most 1,000,000,000."));
  }
  return {Token::Kind::kNumber, std::string(word), static_cast<int>(number)};
}

bool is_remark(std::string_view rest) {
  return rest.empty() || rest.starts_with('#') || rest.starts_with("//");
}

/// Takes one token from the front of the text.
Token read_token(std::string_view& text) {
  const auto take = [&](std::size_t length) {
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
  };
  if (const Spelling* sign = opening(text, kSigns)) {
    take(sign->written.size());
    return {Token::Kind::kSign, std::string(sign->standard)};
  }
  if (kPlainSigns.find(text.front()) != std::string_view::npos) {
    return {Token::Kind::kSign, std::string(take(1))};
  }
  if (const Spelling* mark = opening(text, kQuotes)) {
    take(mark->written.size());
    const std::size_t length = text.find(mark->standard);
    if (length == std::string_view::npos) throw InputError("A quotation mark is not closed.");
    Token name{Token::Kind::kName, std::string(take(length))};
    take(mark->standard.size());
    return name;
  }
  if (const std::size_t length = word_length(text)) return word_token(take(length));
  if (text.front() == ';') throw InputError("Write one statement on each line.");
  if (text.front() == '.') throw InputError("Numbers must be whole, and a range is written 1..8.");
  throw InputError(join(quote(first_character(text)), " has no meaning in a model."));
}

}  // namespace

Tokens::Tokens(std::string_view line) {
  std::string_view rest = line;
  while (!is_remark(rest)) {
    // A semicolon may end a line, as a programmer's habit has it.
    if (rest.front() == ';' && is_remark(trim(rest.substr(1)))) {
      rest.remove_prefix(1);
    } else {
      tokens_.push_back(read_token(rest));
    }
    rest = trim(rest);
  }
  comment_ = trim(rest.substr(std::min(rest.find_first_not_of("#/"), rest.size())));
  tokens_.push_back({Token::Kind::kEnd, ""});
}

const Token& Tokens::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

bool Tokens::at(std::string_view sign, std::size_t ahead) const {
  return peek(ahead).kind == Token::Kind::kSign && peek(ahead).text == sign;
}

Token Tokens::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool Tokens::accept(std::string_view sign) {
  if (!at(sign)) return false;
  ++next_;
  return true;
}

void Tokens::expect(std::string_view sign) {
  if (!accept(sign)) fail(quote(sign));
}

std::string Tokens::name() {
  if (peek().kind != Token::Kind::kName) fail("a name");
  return take().text;
}

void Tokens::fail(std::string_view expected) const {
  throw InputError(join("Expected ", expected, ", but ",
                        at_end() ? "the line ends" : join("found ", quote(peek().text)), "."));
}

std::string spelled(std::string_view name) {
  const bool is_word = !name.empty() && word_length(name) == name.size() && !is_digit(name.front());
  if (is_word && word_token(name).kind == Token::Kind::kName) return std::string(name);
  return name.find('"') == std::string_view::npos ? join('"', name, '"') : join("“", name, "”");
}

}  // namespace searchlight::csp
