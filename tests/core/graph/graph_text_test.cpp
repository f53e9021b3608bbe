#include "graph/graph_text.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "graph/name_order.hpp"
#include "graph/words.hpp"
#include "input_fault.hpp"

namespace searchlight::graph {
namespace {

/// Everything that was read, as one line.
std::string summary(std::string_view text) {
  const Graph graph = read_graph_text(text);
  std::ostringstream out;
  for (const Node& node : graph.nodes()) {
    out << '[' << node.name << "] h" << node.h.value();
    if (node.at) out << " @" << node.at->x << ',' << node.at->y;
    out << "; ";
  }
  for (const Edge& edge : graph.edges()) {
    out << edge.from << (edge.one_way ? '>' : '-') << edge.to << ':' << edge.cost.value() << ' ';
  }
  if (graph.start) out << "start " << *graph.start;
  for (const NodeId goal : graph.goals) {
    out << " goal " << goal;
  }
  return out.str();
}

std::string fault(std::string_view text) {
  return input_fault([&] { read_graph_text(text); });
}

TEST(GraphText, AHashBeginsACommentOnlyAfterABlank) {
  for (const char* text : {"edge Hall Room#2 5", "#a\nedge Hall Room#2 5\t#b", "edge,Hall,Room#2,5",
                           "edge;Hall;Room#2;5;# b", "edge Hall \"Room#2\" 5\xC2\xA0#b"}) {
    EXPECT_EQ(summary(text), "[Hall] h0; [Room#2] h0; 0-1:5 ") << text;
  }
  EXPECT_EQ(summary("edge,C#,#2,5"), "[C#] h0; [#2] h0; 0-1:5 ");
  for (const char* text : {"edge A B 5#toll", "edge A \"B\"#2 5", "edge,A,B,#N/A"}) {
    EXPECT_TRUE(fault(text).ends_with("A # begins a comment only after a blank.")) << text;
  }
  EXPECT_EQ(written_name("Room#2"), "Room#2");
  EXPECT_EQ(written_name("#2"), "\"#2\"");
}

TEST(GraphText, OrdinaryVariantsReadLikeTheCleanText) {
  const char* const clean = "[A] h2.5 @1,-2; [New York] h0; 0-1:3 1>0:1 start 0 goal 1";
  for (const char* text : {
           "start A\ngoal \"New York\"\nnode A h=2.5 at=1,-2\nedge A \"New York\" 3\narc \"New "
           "York\" A",
           "\xEF\xBB\xBFSTART A\r\n\r\nGoal: “New York” # here\r\nNODE A H = 2.5 AT=(1, -2)\r\n"
           "Edge A, “New York”, 3;\r\narc\t“New York”\tA\r\n",
           "Roads of 2024,,,\n,,,\nstart,A,,\ngoal,\"New York\",,\nnode,A,h=2.5,\"at=1,-2\"\n"
           "edge,A,\"New York\",3\narc,\"New York\",A,\n",
           "start;A\rgoal;\"New York\"\rnode;A;at=1,-2;h=25e-1\redge;A;\"New York\";3.0\r"
           "arc;\"New York\";A",
       }) {
    EXPECT_EQ(summary(text), clean) << text;
  }
}

TEST(GraphText, NamesMayHoldPunctuation) {
  EXPECT_EQ(summary("edge 1,2 \"a # \"\"b\"\"\" 4"), "[1,2] h0; [a # \"b\"] h0; 0-1:4 ");
  EXPECT_EQ(summary("arc a A"), "[a] h0; [A] h0; 0>1:1 ");
}

TEST(GraphText, ErrorsNameTheCauseAndTheLine) {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"", "0: The graph is empty."},
      {"\nedge A B -3", "2: The cost cannot be negative"},
      {"edge A B far", "1: The cost must be a number, not “far”."},
      {"edge A B 1,5", "1: The cost must be a number, not “1,5”. Write decimals with a point"},
      {"edge A B 1e200", "1: The cost must be below"},
      {"edge A", "1: Give two names and a cost"},
      {"edge New York Boston 3", "1: Give two names and a cost"},
      {"edge \"A B 3", "1: A quotation mark is opened but not closed."},
      {"edge \"\" B", "1: A node's name cannot be empty."},
      {"node A h=nan", "1: h must be a number"},
      {"node A h=", "1: “h” has no value."},
      {"node A at=3", "1: A position is two numbers"},
      {"node A colour=red", "1: A node takes h=5 and at=10,20"},
      {"node A h=1\nnode A h=2", "2: “A” already has another h."},
      {"start A\nstart B", "2: There can be only one start, and line 1 gave it."},
      {"edge A Milton\ngoal milton", "2: The goal “milton” is no node of the graph. Did you"},
      {"edge A B\nroad B C", "2: “road” is not a statement."},
  };
  for (const auto& [text, beginning] : cases) {
    EXPECT_TRUE(fault(text).starts_with(beginning)) << fault(text);
  }
}

TEST(GraphText, AMistypedFirstStatementDoesNotPassForATitle) {
  EXPECT_EQ(fault("egde X Y 3\nedge A B"), "1: “egde” is not a statement. Did you mean “edge”?");
  EXPECT_TRUE(fault("road A B 3\nedge A B").starts_with("1: “road” is not a statement."));
  EXPECT_TRUE(fault("A B 3\nedge A B").starts_with("1: “A” is not a statement."));
  EXPECT_EQ(fault("From A to B\nedge A B"), "accepted");
}

TEST(GraphText, RefusesWhatIsPastALimit) {
  EXPECT_NE(fault("node " + std::string(kLongestName + 1, 'a')), "accepted");
  EXPECT_NE(fault("node a" + std::string(kLongestLine, ' ') + "h=1"), "accepted");
}

TEST(GraphText, FindsEachOfManyNamesAndReadsDecimalsAsStrtodDoes) {
  Random random(1);
  std::string text;
  std::vector<double> costs;
  for (int node = 0; node < 5000; ++node) {
    const std::string cost = join(random.below(1'000'000), '.', random.below(100'000'000));
    text += join("arc n", node, " n", node / 2, ' ', cost, '\n');
    costs.push_back(std::stod(cost));
    ASSERT_EQ(parse_number(cost), costs.back()) << cost;
  }
  const Graph graph = read_graph_text(text);
  ASSERT_EQ(graph.nodes().size(), costs.size());
  for (const Edge& edge : graph.edges()) {
    ASSERT_EQ(edge.to, edge.from / 2);
    ASSERT_EQ(edge.cost, Decimal(costs[edge.from]));
  }
}

TEST(NameOrder, IgnoresCaseAndAccentsAndCountsNumbers) {
  const std::vector<std::string> sorted = {"2",    "10", "a",   "B",   "Évora",
                                           "Faro", "n2", "n2b", "N10", "Zug"};
  for (std::size_t index = 1; index < sorted.size(); ++index) {
    EXPECT_LT(alphabetical_key(sorted[index - 1]), alphabetical_key(sorted[index]))
        << sorted[index];
  }
  EXPECT_EQ(alphabetical_key("Zürich"), alphabetical_key("ZURICH"));
  EXPECT_EQ(alphabetical_key("Москва"), alphabetical_key("москва"));
}

}  // namespace
}  // namespace searchlight::graph
