#pragma once

#include <array>
#include <string_view>

#include "tour/instance.hpp"

namespace searchlight::tour {

struct DistanceType {
  std::string_view name;
  Metric metric;
  int coordinates;
};

/// The last two are our own, for lists of coordinates: they do not round, and cities have names.
constexpr std::array<DistanceType, 12> kDistanceTypes = {{
    {"EUC_2D", Metric::kEuclidean, 2},
    {"EUC_3D", Metric::kEuclidean, 3},
    {"CEIL_2D", Metric::kCeiling, 2},
    {"MAN_2D", Metric::kManhattan, 2},
    {"MAN_3D", Metric::kManhattan, 3},
    {"MAX_2D", Metric::kMaximum, 2},
    {"MAX_3D", Metric::kMaximum, 3},
    {"ATT", Metric::kPseudoEuclidean, 2},
    {"GEO", Metric::kGeographic, 2},
    {"EXPLICIT", Metric::kTable, 2},
    {"EXACT_2D", Metric::kExact, 2},
    {"LAT_LON", Metric::kGreatCircle, 2},
}};

/// Which part of each row is listed. The matrix is symmetric, so the columns of one triangle read
/// as the rows of the other.
struct MatrixFormat {
  std::string_view name;
  bool lower;
  bool diagonal;
  bool upper;

  bool lists(int row, int column) const {
    return column < row ? lower : column == row ? diagonal : upper;
  }
};

constexpr std::array<MatrixFormat, 9> kMatrixFormats = {{
    {"FULL_MATRIX", true, true, true},
    {"UPPER_ROW", false, false, true},
    {"LOWER_ROW", true, false, false},
    {"UPPER_DIAG_ROW", false, true, true},
    {"LOWER_DIAG_ROW", true, true, false},
    {"UPPER_COL", true, false, false},
    {"LOWER_COL", false, false, true},
    {"UPPER_DIAG_COL", true, true, false},
    {"LOWER_DIAG_COL", false, true, true},
}};

}  // namespace searchlight::tour
