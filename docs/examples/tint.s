; Transforms a vertex, and halves its colour.
.in   position v0
.in   colour   v1
.fvec matrix   c0-c3
.out  position o0
.out  color    o1
.setf c95(0.5, 0.5, 0.5, 1.0)

main:
    dp4 o0.x, c0, v0
    dp4 o0.y, c1, v0
    dp4 o0.z, c2, v0
    dp4 o0.w, c3, v0
    mul o1, c95, v1
    end
