#include "route/grid/map_text.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/whole_number.hpp"

namespace searchlight::grid {
namespace {

std::optional<Terrain> terrain_of(char symbol) {
  switch (to_upper(symbol)) {
    case '.':
    case 'G':
    case 'S':
      return kPlain;
    case '@':
    case 'O':
    case 'T':
    case 'W':
    case '#':
      return kWall;
    default:
      if (symbol >= '1' && symbol <= '9') return static_cast<Terrain>(symbol - '0');
      return std::nullopt;
  }
}

char symbol_of(Terrain terrain) {
  if (terrain == kWall) return '@';
  return terrain == kPlain ? '.' : static_cast<char>('0' + terrain);
}

class MapReader {
 public:
  explicit MapReader(std::string_view text) : lines_(text) {}

  Map read() && {
    std::optional<Line> line = lines_.next();
    while (line && read_header_line(*line)) {
      line = lines_.next();
    }
    for (; line; line = lines_.next()) {
      read_row(*line);
    }
    if (rows_ == 0) throw InputError("The map has no rows.");
    if (height_ && rows_ < *height_) {
      throw InputError(join("The map ends after ", rows_, " of its ", *height_, " rows."),
                       last_row_line_);
    }
    return {*width_, rows_, std::move(cells_)};
  }

 private:
  /// False if the line is not part of the header.
  bool read_header_line(const Line& line) {
    const std::vector<std::string_view> words = split_words(line.text, ":=");
    const auto begins_with = [&](std::string_view key) {
      return !words.empty() && equals_ignoring_case(words[0], key);
    };
    if (begins_with("version")) {
      throw InputError("This is a scenario, not a map. Open its .map file first.", line.number);
    }
    if (begins_with("height")) {
      height_ = read_side("height", words, line);
    } else if (begins_with("width")) {
      width_ = read_side("width", words, line);
    } else {
      return begins_with("type") || begins_with("map");
    }
    return true;
  }

  static int read_side(std::string_view name, const std::vector<std::string_view>& words,
                       const Line& line) {
    const auto side = parse_whole(words.size() == 2 ? words[1] : "", 1, Map::kLongestSide);
    if (!side) {
      throw InputError(join("The ", name, " must be a whole number from 1 to ", Map::kLongestSide,
                            ", but the line reads ", quote(line.text), "."),
                       line.number);
    }
    return *side;
  }

  void read_row(const Line& line) {
    if (rows_ == height_) {
      throw InputError(join("The height is ", rows_, ", but there are more rows."), line.number);
    }
    if (rows_ == Map::kLongestSide || line.text.size() > Map::kLongestSide) {
      throw InputError(join("A map's sides can be at most ", Map::kLongestSide, " cells."),
                       line.number);
    }
    const int length = static_cast<int>(line.text.size());
    for (int column = 0; column < length; ++column) {
      cells_.push_back(read_cell(line, column));
    }
    if (!width_) width_ = length;
    if (length != *width_) {
      throw InputError(join("This row has ", length, " cells, but the map is ", *width_, " wide."),
                       line.number);
    }
    ++rows_;
    last_row_line_ = line.number;
  }

  static Terrain read_cell(const Line& line, int column) {
    if (const auto terrain = terrain_of(line.text[column])) return *terrain;
    throw InputError(
        join(quote(first_character(line.text.substr(column))), " in column ", column + 1,
             " is not a cell. Use . for open ground, @ for a wall, ", "or a cost from 1 to 9."),
        line.number);
  }

  LineReader lines_;
  std::optional<int> width_;
  std::optional<int> height_;
  int rows_ = 0;
  int last_row_line_ = 0;
  std::vector<Terrain> cells_;
};

}  // namespace

Map read_map(std::string_view text) {
  return MapReader(text).read();
}

std::string write_map(const Map& map) {
  std::string text = join("type octile\nheight ", map.height(), "\nwidth ", map.width(), "\nmap\n");
  text.reserve(text.size() + map.cells().size() + map.height());
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      text += symbol_of(map[{x, y}]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace searchlight::grid
