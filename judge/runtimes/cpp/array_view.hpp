// A view of a variable-length array, which g++ lets a lambda capture where the array itself fails.
#include <stddef.h>

namespace judge_driver {

template <class T, int Levels> struct ArrayView;

template <class T> struct ArrayView<T, 2> {
    T *first;
    size_t width;
    T *operator[](ptrdiff_t index) const { return first + index * ptrdiff_t(width); }
    operator void *() const { return first; }
};

template <class T, int Levels> struct ArrayView {
    ArrayView<T, Levels - 1> first;
    size_t width;
    ArrayView<T, Levels - 1> operator[](ptrdiff_t index) const {
        return moved(first, index * ptrdiff_t(width));
    }
    operator void *() const { return first; }
};

template <class T> T *moved(T *first, ptrdiff_t items) { return first + items; }
template <class T, int Levels>
ArrayView<T, Levels> moved(ArrayView<T, Levels> of, ptrdiff_t items) {
    return {moved(of.first, items), of.width};
}

// Each size is that of one item of a level, in bytes, from the outermost level in.
template <class T> T *view(T *first) { return first; }
template <class T, class... Sizes>
ArrayView<T, sizeof...(Sizes) + 2> view(T *first, size_t size, Sizes... inner) {
    return {view(first, inner...), size / sizeof(T)};
}

} // namespace judge_driver
