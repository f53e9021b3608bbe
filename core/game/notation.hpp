#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "game/game.hpp"

namespace searchlight::game {

/// A game whose moves can be read and written.
template <class G>
concept Notated = Game<G> && requires(const G& game, std::string_view text, typename G::Move move) {
  { G::split_moves(text) } -> std::same_as<std::vector<std::string_view>>;
  { game.read_move(text) } -> std::same_as<typename G::Move>;
  { G::move_name(move) } -> std::same_as<std::string>;
};

constexpr std::size_t kLongestGameText = 100'000;

namespace detail {

/// A line of words, as against one of moves with a slip among them.
template <Notated G>
bool is_title(std::string_view line) {
  const auto is_move = [](std::string_view name) {
    try {
      G{}.read_move(name);
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
  const std::vector<std::string_view> names = G::split_moves(line);
  constexpr int kShortestWord = 3;
  const auto is_letter = [](char c) { return to_lower(c) != to_upper(c); };
  const bool has_word = !std::ranges::search_n(line, kShortestWord, true, {}, is_letter).empty();
  return has_word && 2 * std::ranges::count_if(names, is_move) < std::ssize(names);
}

}  // namespace detail

/// Plays a written list of moves, and calls `on_move(move)` after each. At an illegal one it
/// throws an InputError that gives its number and line; the game then holds the moves before it.
template <Notated G, std::invocable<typename G::Move> Callback>
void play_moves(G& game, std::string_view text, Callback&& on_move) {
  if (text.size() > kLongestGameText) {
    throw InputError(join("A list of moves may have at most ", kLongestGameText, " characters."));
  }
  LineReader lines(text);
  if (LineReader rest = lines; const std::optional<Line> first = rest.next()) {
    if (LineReader(rest).next() && detail::is_title<G>(first->text)) lines = rest;
  }
  while (const std::optional<Line> line = lines.next()) {
    for (const std::string_view name : G::split_moves(line->text)) {
      typename G::Move move{};
      try {
        if (is_over(game)) throw InputError("The game is already over.");
        move = game.read_move(name);
      } catch (const InputError& error) {
        throw InputError(join("Move ", game.ply() + 1, ": ", error.what()), line->number);
      }
      game.play(move);
      on_move(move);
    }
  }
}

/// The game after a written list of moves.
template <Notated G>
G replay(std::string_view text, G game = {}) {
  play_moves(game, text, [](typename G::Move /*move*/) {});
  return game;
}

}  // namespace searchlight::game
