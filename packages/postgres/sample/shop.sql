-- A small tea shop. Every person and order in it is made up.

CREATE TYPE order_status AS ENUM ('paid', 'shipped', 'refunded');

CREATE TABLE customers (
  id integer PRIMARY KEY,
  name text NOT NULL,
  city text,
  joined date NOT NULL
);

CREATE TABLE products (
  id integer PRIMARY KEY,
  name text NOT NULL UNIQUE,
  price numeric(8, 2) NOT NULL CHECK (price > 0)
);
COMMENT ON COLUMN products.price IS 'In euros, with tax';

CREATE TABLE orders (
  id integer PRIMARY KEY,
  customer_id integer NOT NULL REFERENCES customers,
  status order_status NOT NULL DEFAULT 'paid',
  placed date NOT NULL
);
CREATE INDEX ON orders (customer_id);

CREATE TABLE order_items (
  order_id integer REFERENCES orders,
  product_id integer REFERENCES products,
  quantity integer NOT NULL,
  PRIMARY KEY (order_id, product_id)
);

CREATE VIEW order_totals AS
SELECT order_id, sum(quantity * price) AS total
FROM order_items JOIN products ON products.id = product_id
GROUP BY order_id;
COMMENT ON VIEW order_totals IS 'What each order came to';

INSERT INTO customers VALUES
  (1, 'Ada Okafor', 'Lagos', '2025-01-01'),
  (2, 'Bruno Lima', 'Recife', '2025-02-06'),
  (3, 'Chen Wei', 'Chengdu', '2025-03-11'),
  (4, 'Dara Quinn', 'Galway', '2025-04-16'),
  (5, 'Elif Kaya', 'İzmir', '2025-05-21'),
  (6, 'Farid Haddad', 'Beirut', '2025-06-26'),
  (7, 'Greta Lind', 'Malmö', '2025-07-04'),
  (8, 'Hana Sato', 'Sapporo', '2025-08-09'),
  (9, 'Ivan Petrov', 'Varna', '2025-09-14'),
  (10, 'Jonas Weber', 'Bremen', '2025-10-19'),
  (11, 'Kavya Rao', 'Mysuru', '2025-11-24'),
  (12, 'Lucía Vega', 'Quito', '2025-12-02'),
  (13, 'Mateo Rossi', 'Torino', '2025-01-07'),
  (14, 'Nia Mensah', 'Kumasi', '2025-02-12'),
  (15, 'Omar Aziz', 'Fès', '2025-03-17'),
  (16, 'Priya Nair', 'Kochi', '2025-04-22'),
  (17, 'Quentin Roy', 'Québec', '2025-05-27'),
  (18, 'Rosa Marín', 'Cádiz', '2025-06-05'),
  (19, 'Sami Niemi', 'Oulu', '2025-07-10'),
  (20, 'Tess O''Neill', 'Cork', '2025-08-15'),
  (21, 'Uma Thapa', 'Pokhara', '2025-09-20'),
  (22, 'Viktor Novák', 'Brno', '2025-10-25'),
  (23, 'Wren Taylor', 'Dunedin', '2025-11-03');

INSERT INTO products VALUES
  (1, 'Assam, 250 g', 8.50),
  (2, 'Sencha, 100 g', 11.90),
  (3, 'Rooibos, 250 g', 6.40),
  (4, 'Glass teapot', 29.00),
  (5, 'Strainer', 4.25);

INSERT INTO orders
SELECT n, n * n % 23 + 1, CASE WHEN n % 15 = 0 THEN 'refunded' WHEN n > 52 THEN 'paid' ELSE 'shipped' END::order_status,
  date '2026-01-01' + n * 3
FROM generate_series(1, 60) n;

INSERT INTO order_items
SELECT orders.id, products.id, (orders.id + products.id) % 3 + 1
FROM orders JOIN products ON (orders.id + products.id * 2) % 5 < 2;
