package leetcode;

import java.util.ArrayList;
import java.util.List;

/** An integer, or a list of such values. */
public class NestedInteger {
    private Integer integer;
    private final List<NestedInteger> list = new ArrayList<>();

    public NestedInteger() {
    }

    public NestedInteger(int value) {
        integer = value;
    }

    public boolean isInteger() {
        return integer != null;
    }

    /** Null for a list. */
    public Integer getInteger() {
        return integer;
    }

    public void setInteger(int value) {
        integer = value;
        list.clear();
    }

    /** Empty for an integer. */
    public List<NestedInteger> getList() {
        return list;
    }

    public void add(NestedInteger item) {
        integer = null;
        list.add(item);
    }
}
