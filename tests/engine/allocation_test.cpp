#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "support/show.hpp"

// The sanitizers bring an allocator of their own.
#ifdef NDEBUG

namespace {
std::atomic<long> allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace emberscope {
namespace {

TEST(Engine, ASteadyTickAllocatesNothing) {
  for (const SceneRef& scene : built_in_library().scenes) {
    TestShow show{{.scene = scene->name}};
    Picture picture{show.engine.field().size()};
    show.step();
    const long before = allocations;
    ASSERT_GT(before, 0);
    show.run(1);
    show.engine.paint(picture.view());
    EXPECT_EQ(allocations - before, 0) << scene->name;
  }
}

}  // namespace
}  // namespace emberscope

#endif
