#include "graph/dimacs.hpp"

#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "input_fault.hpp"

namespace searchlight::graph {
namespace {

TEST(Dimacs, KeepsCommentsRepeatedArcsAndLoneNodes) {
  EXPECT_EQ(text_from_dimacs("c A \"road\r\np sp 3 2\r\n\r\na 1 02 5\r\nA\t1\t2\t7"),
            "# A \"road\narc 1 2 5\narc 1 2 7\nnode 3\n");
}

TEST(Dimacs, ErrorsNameTheCauseAndTheLine) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"c", "0: There is no line such as “p sp 4 5”"},
      {"a 1 2 3", "1: A line such as “p sp 4 5” must come before"},
      {"p edge 2 1", "1: A shortest-path file gives"},
      {"p sp 2 9000000", "1: The number of arcs must be a whole number from 0 to 4000000"},
      {"p sp 2 1\na 1 3 5", "2: A node must be a whole number from 1 to 2, not “3”."},
      {"p sp 2 1\na 1 2 -5", "2: The cost must be a number from 0"},
      {"p sp 2 1\na 1 2", "2: Give two nodes and a cost"},
      {"p sp 2 1\nv 1 2 3", "2: A line begins with c, p or a"},
      {"p sp 2 2\na 1 2 5", "0: The “p” line promises 2 arcs, but there are 1. Was the file cut"},
  };
  for (const auto& [text, beginning] : cases) {
    const std::string fault = input_fault([dimacs = text] { text_from_dimacs(dimacs); });
    EXPECT_TRUE(fault.starts_with(beginning)) << fault;
  }
}

}  // namespace
}  // namespace searchlight::graph
