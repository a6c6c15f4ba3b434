#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "support/artworks.hpp"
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

TEST(Engine, NorDoesOneInWhichAHotLogoIsDragged) {
  TestShow show{{.scene = "pyre"}};
  const Commands drag{set("logo.x", 0.1F)};
  show.step({set("logo.image", plain_artwork({64, 64}, rgb(0, 0, 255))), set("logo.heat", 1.0F)});
  const long before = allocations;
  show.step(drag);
  show.run(1);
  EXPECT_EQ(allocations - before, 0);
}

}  // namespace
}  // namespace emberscope

#endif
