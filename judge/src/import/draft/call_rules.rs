//! The ways in which statements say how a function is called. `tests/wording/calls.txt` has examples.

use crate::import::statement::rule::{Rule, rules};

rules! {
    // What the judge cannot do.

    INTERACTIVE: ["interactive", "인터랙티브", "인터렉티브", "交互"]
        patterns [r"an interactive (problem|task)|(problem|task) is interactive|인터[랙렉]티브 문제|交互式?(问题|题)"];

    SUPPLIES_AN_API: ["api", "interface", "接口"]
        patterns [r"\b(given|call|use|using|provided?)\b.* api\b|access .* (using|through) .*interface|调用.*(api|接口)"];

    THREADS: ["thread", "线程"]
        patterns [r"\bthreads?\b.*\b(call|calls|concurrently|asynchronously)\b|multi-?thread|thread.safe|线程.*调用"];

    /// An example names a value that only tells the site how to make the others.
    WITHHOLDS_A_VALUE: ["not ", "不"]
        patterns [r"not (available to|passed as|given to your)|中不可见|不作为参数"];

    // What the nodes are.

    BINARY_TREE: ["binary tree", "binary search tree", "bst", "이진 트리", "이진 탐색 트리", "二叉"];
    LINKED_LIST: ["linked list", "linked-list", "연결 리스트", "链表"];
    NARY_TREE: ["ary", "叉", "진 트리"] patterns [r"\bn-?ary[ -]tree|\bn ?叉树|\bn ?-?진 트리"];
    QUAD_TREE: ["quad", "四叉树", "쿼드"] patterns [r"quad.?tree|四叉树|쿼드 ?트리"];
    NESTED_LIST: ["nested", "嵌套", "중첩"] patterns [r"nested ?(list|integer)|嵌套的?(整[数型])?列表|중첩\S* 리스트"];
    DOUBLY_LINKED: ["doubly", "双", "이중 연결"] patterns [r"doubly.linked|双向?(循环)?链表|이중 연결"];
    GRAPH: ["graph", "neighbo", "邻居", "그래프", "이웃"] patterns [r"\bgraph|neighbo|邻居|그래프|이웃"];
    POLYNOMIAL: ["polynomial", "多项式", "다항식"];
    EMPLOYEE_FIELDS: ["].subordinates"];
    CHILD_LINK: ["child", "子指针", "자식"] patterns [r"child\W? (pointer|link|field|reference)|子指针|(child|자식) 포인터"];
    RANDOM_LINK: ["random", "随机指针", "랜덤"] patterns [r"random\W? (pointer|link|field|reference)|随机指针|(random|랜덤) 포인터"];

    NEXT_LINK: ["next"]
        patterns [r"next\W? (right )?(pointers?|links?|fields?)\b.*\b(right|level|null)|next (指针|포인터)"];

    PARENT_LINK: ["parent", "父", "부모"]
        patterns [r"(reference|pointer|link) to (its|the|their) parent|parent\W? (pointer|link|field|reference)|父节点[的）]?(引用|指针)|(parent|부모) 포인터"];

    RING: ["circular", "循环", "원형"]
        patterns [r"circular (sorted |doubly.)?(linked.)?list|循环(双向|单调非递减)?[列链]表|원형 (이중 )?연결 리스트"];

    /// The function gets some nodes of a structure, and not its first.
    GIVES_ONLY_NODES: ["given", "access", "only", "访问", "两个", "주어", "접근"]
        patterns [
            r"not (be )?(given|have) (access to )?the (first node|head|root)|(but not to|no access to|without) the (head|root)",
            r"given (an arbitrary|only (the|that|a)|two) nodes?\b|only (given|gets?|receives?) (the|that|a) node",
            r"无法访问|树中的两个节点|노드만 주어|(head|root)\S* (주어지지|접근할 수 없)",
        ]
        unless [r"given (a|the root of a) binary|root of a|of two given nodes"];

    // What it returns.

    DEEP_COPY: ["deep copy", "deep-copy", "clone", "深拷贝", "깊은 복사", "복제"];

    RETURNS_A_TREE: ["return", "返回", "반환"]
        patterns [r"return (the |its |a )?(\w+ ){0,2}(root|(sub)?tree)( node)?( of|[.,]|$)|返回.{0,20}根节点|루트\S* 반환"]
        unless [r"\b(of|in|from) (the|a|this|that|its) (\w+ ){0,2}tree([.,]|$)|return true"];

    RETURNS_A_LIST: ["return", "返回", "반환"]
        patterns [
            r"return (the |its |a )?(\w+ ){0,2}head\b|return (the|a|it|them|as)\b.*linked.list.{0,12}$",
            r"return the (reversed|sorted|modified|reordered|merged) list|返回.{0,20}(头[节结]点|链表$)|(헤드|head)\S* 반환",
        ]
        unless [r"return an? (integer )?array|\b(values|elements|numbers) (of|in) the linked.list"];

    /// Its examples write that node as its value.
    RETURNS_ONE_NODE: ["ancestor", "successor", "predecessor", " node", "祖先", "后继", "조상"]
        patterns [r"\b(return|find)\b.*\b(ancestor|successor|predecessor|(nearest|the|that) node)\b|祖先|后继|조상"]
        unless [r"(return|find) (the|its|an?|their) (\w+ )?(distance|number|depth|value|sum|array|list|length)|값을 (반환|return)"];

    SAYS_RETURN: ["return", "返回", "반환", "리턴"]
        unless [r"not (be |need to )?return|(不要|不需要|不应由函数|无需)返回|(반환|리턴)하지"];

    IN_PLACE: ["place", "not ", "原地", "제자리", "返回"]
        patterns [r"\bin[- ]place\b|not (be |need to )?return|原地|제자리|(不要|不需要|不应由函数|无需)返回"];

    RETURNS_NOTHING: ["anything", "任何"] patterns [r"not (need to )?return anything|不(需要|要|要从函数)返回任何"];
    REARRANGES: ["reorder", "recover", "flatten", "重新排列后", "恢复", "展开"];
    LETTERS: ["char", "字符"] patterns [r"(array|list) of (\w+ )?char|characters? array|字符数组"];

    // Other forms than one function.

    SERIALIZES: ["serializ", "serialis", "序列化", "직렬화"] patterns [r"deseriali[sz]|反序列化|역직렬화"];
    ENCODES: ["decod", "解码", "解密", "디코딩", "복호화"];
    SAME_OBJECT: ["same", "short", "同一", "같은"] patterns [r"same (object|instance)|short(ened|er)? ?url|同一个?(系统|对象)|같은 객체"];
    HAS_NEXT: ["hasnext"];
}

#[cfg(test)]
#[test]
fn each_rule_fits_its_examples_and_not_its_counter_examples() {
    let sentences = include_str!("../../../tests/wording/calls.txt");
    crate::import::statement::rule::assert_sentences(ALL, sentences);
}
