// Multiple and virtual inheritance, RTTI, member pointers, templates and global constructors.
namespace shapes {
enum class Unit : unsigned char { metre, foot };

struct Object {
  virtual ~Object() {}
  int id = 0;
};

struct Shape : virtual Object {
  virtual double area() const = 0;
};

struct Named : virtual Object {
  virtual const char *name() const { return "shape"; }
};

template <typename T, int Sides> struct Polygon final : Shape, Named {
  static constexpr Unit unit = Unit::metre;
  T side;
  explicit Polygon(T side) : side(side) {}
  double area() const override { return side * side * Sides / 4.0; }
  const char *name() const override { return "polygon"; }
};
} // namespace shapes

using namespace shapes;
int next_id();

Polygon<float, 4> square(1.1f);
inline int first_id = next_id();
thread_local int thread_id = next_id();

const char *describe(Shape *shape) {
  auto *named = dynamic_cast<Named *>(shape);
  return named ? named->name() : nullptr;
}

double measure(const Shape &shape, double (Shape::*method)() const, int Object::*field) {
  static int offset = next_id();
  auto scaled = [&](double factor) { return (shape.*method)() * factor + shape.*field; };
  return scaled(offset + thread_id);
}
