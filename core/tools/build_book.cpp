// Builds Connect Four's opening book, or carries on with one that is unfinished.

#include <charconv>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string_view>
#include <thread>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "book/book_job.hpp"
#include "connect4/solver/solver.hpp"

namespace searchlight::connect4 {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr const char* kUsage =
    "Usage: build_book FILE [MEGABYTES [THREADS]]\n"
    "Solves the positions that FILE lacks, and saves it every minute. Ctrl+C saves and stops.\n"
    "The default is a table of 4096 MB and one thread.\n";
constexpr int kUsualMegabytes = 4096;
constexpr auto kTimeBetweenSaves = 60s;
constexpr auto kTimeBetweenPolls = 100ms;

volatile std::sig_atomic_t interrupted = 0;

int read_count(std::string_view text) {
  int count = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  if (error != std::errc{} || end != text.end() || count < 1) {
    throw InputError(join("Expected a whole number above 0, not ", text, "."));
  }
  return count;
}

Book load(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return Book();
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return Book::read(text.str());
}

/// Writes beside the file and then renames, so that a crash never leaves half a book.
void save(const Book& book, const std::filesystem::path& path) {
  const std::filesystem::path draft = path.string() + ".draft";
  std::ofstream file(draft, std::ios::binary);
  file << book.write();
  file.close();
  if (!file) throw InputError(join("Cannot write ", draft.string(), "."));
  std::filesystem::rename(draft, path);
}

void report(const BookJob::Progress& progress, Clock::duration elapsed) {
  const double minutes = std::chrono::duration<double>(elapsed) / 1min;
  std::printf("%.0f min: %zu solved, %zu left, %.2f billion nodes", minutes, progress.solved,
              progress.left, static_cast<double>(progress.nodes) / 1e9);
  if (progress.solved > 0 && progress.left > 0) {
    const double rate = static_cast<double>(progress.solved) / minutes;
    std::printf("; about %.0f min to go", static_cast<double>(progress.left) / rate);
  }
  std::printf("\n");
  std::fflush(stdout);
}

/// The threads at work on a job. They stop when this goes out of scope.
class Crew {
 public:
  Crew(BookJob& job, int size) : job_(job) {
    for (int started = 0; started < size; ++started) {
      threads_.emplace_back(&BookJob::work, &job);
    }
  }

  ~Crew() {
    job_.stop();
    for (std::thread& thread : threads_) {
      thread.join();
    }
  }

 private:
  BookJob& job_;
  std::vector<std::thread> threads_;
};

void build(const std::filesystem::path& path, int megabytes, int threads) {
  BookJob job(load(path), megabytes * Solver::kMegabyte);
  // Finds out now, not after a minute's work, if the file cannot be written.
  save(job.snapshot(), path);
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int /*signal*/) { interrupted = 1; });
  }

  const Crew crew(job, threads);
  const auto started = Clock::now();
  const auto is_done = [&] { return interrupted != 0 || job.progress().left == 0; };
  for (bool done = false; !done;) {
    const auto next_save = Clock::now() + kTimeBetweenSaves;
    while (!is_done() && Clock::now() < next_save) {
      std::this_thread::sleep_for(kTimeBetweenPolls);
    }
    done = is_done();
    save(job.snapshot(), path);
    report(job.progress(), Clock::now() - started);
  }
}

}  // namespace
}  // namespace searchlight::connect4

int main(int argc, char** argv) {
  using namespace searchlight::connect4;
  if (argc < 2 || argc > 4 || argv[1][0] == '-') {
    std::fputs(kUsage, stderr);
    return 2;
  }
  try {
    build(argv[1], argc > 2 ? read_count(argv[2]) : kUsualMegabytes,
          argc > 3 ? read_count(argv[3]) : 1);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "build_book: %s\n", error.what());
    return 1;
  }
}
